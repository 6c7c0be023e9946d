"""The whole assessment as fact-checks grow. This downloads the 23 MB model that matching needs."""

from collections.abc import Iterator
from itertools import chain, islice
from time import sleep

from winnow.files.tables import read_table
from winnow_lab.bench.material import Material
from winnow_lab.bench.peers import Minimal
from winnow_lab.bench.processes import WINNOW, encode, python, serve
from winnow_lab.bench.sections.evidence import fill
from winnow_lab.bench.timing import Timing, interleave, percentiles

_LONGEST_CLAIM = 130
_WARM_UP = 3


def run(material: Material) -> Iterator[Timing]:
    home, claims = material.scratch / "factchecks", _claims(material)
    minimal = Minimal(material.examples(material.count(2000)))

    def add(count: int) -> float:
        table = material.table("claims", islice(claims, count))
        return python(home, *WINNOW, "factchecks", "import", table).seconds

    fill(material, home, material.count(10_000))
    add(1)  # The download is not timed.
    requests = [
        (page.html, encode(html=page.html, url=page.url), encode(text=page.body[:_LONGEST_CLAIM]))
        for page in material.pages
    ]
    for count in (material.count(10_000), material.count(90_000)):
        yield Timing(f"{count:,} more fact-checks, import", add(count), "s")
        with serve(home) as server:
            server.pair()
            server.settle()
            times = interleave(
                {
                    "minimal": lambda request: minimal.check_page(request[0]),
                    "the whole assessment": lambda request: server.call("check", request[1]),
                    "looking up a claim": lambda request: server.call("factchecks/search", request[2]),
                },
                requests[_WARM_UP:],
                requests[:_WARM_UP],
            )
            median = percentiles(times)
            for name, taken in median.items():
                yield Timing(f"  then {name}", taken, "ms")
            ratio = median["the whole assessment"] / median["minimal"]
            yield Timing("  then the whole assessment", ratio, "× minimal", 1.5)
            sleep(3)  # It hands memory back after two quiet seconds.
            yield Timing("  then the idle server", server.process.memory_info().rss / 1e6, "MB", 400)


def _claims(material: Material) -> Iterator[dict[str, str]]:
    """Published ones if there are any, and then lines of articles."""
    files = sorted(material.data.glob("factchecks/*.jsonl.gz")) if material.data else []
    published = (row.text("claim") for file in files for row in read_table(file))
    lines = (
        line[:_LONGEST_CLAIM]
        for example in material.examples(material.count(20_000))
        for line in example.article.text.splitlines()[:12]
    )
    for number, claim in enumerate(chain(published, lines)):
        if any(map(str.isalpha, claim)):
            yield {"claim": claim, "rating": "False", "url": f"https://checker.example/{number}"}
