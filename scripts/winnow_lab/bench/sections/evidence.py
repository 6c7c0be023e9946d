"""Importing flags and site ratings, then a page's assessment and the desk's queries."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import WINNOW, encode, python, serve
from winnow_lab.bench.timing import Timing, interleave, percentiles

_RATINGS = ("false", "misleading", "true", None)


def run(material: Material) -> Iterator[Timing]:
    for usual in (1000, 10_000):
        yield from _with(material, material.count(usual))


def fill(material: Material, home: Path, count: int) -> dict[str, float]:
    """Import so many flags and site ratings, and give the seconds that each took."""
    tables = {
        "flags": (
            {
                "url": f"https://site{n % 300}.example/{n}",
                "rating": _RATINGS[n % 4],
                **asdict(example.article),
            }
            for n, example in enumerate(material.examples(count))
        ),
        "sites": ({"domain": f"site{n}.example", "rating": "mixed"} for n in range(count)),
    }
    return {
        name: python(home, *WINNOW, name, "import", material.table(name, rows)).seconds
        for name, rows in tables.items()
    }


def _with(material: Material, count: int) -> Iterator[Timing]:
    home = material.scratch / f"evidence-{count}"
    for name, taken in fill(material, home, count).items():
        yield Timing(f"{count:,} {name}, import", taken, "s")

    requests = [encode(html=page.html, url=page.url) for page in material.pages[:40]]
    with serve(home) as server:
        server.pair()
        server.settle()
        times = interleave(
            {
                "the whole assessment": lambda request: server.call("check", request),
                "the desk's list": lambda _: server.call("flags"),
                "the desk's search": lambda _: server.call("flags?q=police"),
                "the desk's counts": lambda _: server.call("flags/counts"),
            },
            requests[1:],
            requests[:1],
        )
    for name, median in percentiles(times).items():
        yield Timing(f"{count:,} of each, {name}", median, "ms")
