"""Importing fact-checks and matching them. This downloads the 23 MB model that matching needs."""

from collections.abc import Iterator
from itertools import islice

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import WINNOW, encode, python, serve
from winnow_lab.bench.timing import Timing, interleave, percentiles

_LONGEST_CLAIM = 130


def run(material: Material) -> Iterator[Timing]:
    home = material.scratch / "factchecks"
    claims = (
        {"claim": line[:_LONGEST_CLAIM], "rating": "False", "url": f"https://checker.example/{n}/{at}"}
        for n, example in enumerate(material.examples(material.count(12_000)))
        for at, line in enumerate(example.article.text.splitlines()[:3])
        if any(map(str.isalpha, line[:_LONGEST_CLAIM]))
    )

    def add(count: int) -> float:
        return python(
            home, *WINNOW, "factchecks", "import", material.table("claims", islice(claims, count))
        ).seconds

    add(1)  # The download is not timed.
    pages = material.pages[:40]
    requests = [
        (encode(html=page.html, url=page.url), encode(text=page.body[:_LONGEST_CLAIM])) for page in pages
    ]
    for count in (material.count(1000), material.count(10_000)):
        yield Timing(f"{count:,} more fact-checks, import", add(count), "s")
        with serve(home) as server:
            times = interleave(
                {
                    "evidence for a page": lambda request: server.call("evidence", request[0]),
                    "looking up a claim": lambda request: server.call("factchecks/search", request[1]),
                },
                requests[1:],
                requests[:1],
            )
            for name, median in percentiles(times).items():
                yield Timing(f"  then {name}", median, "ms")
            yield Timing("  then the server's memory", server.process.memory_info().rss / 1e6, "MB")
