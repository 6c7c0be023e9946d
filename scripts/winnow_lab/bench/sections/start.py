"""From a command's start to its first verdict, and the server at rest."""

from collections.abc import Iterator
from time import sleep

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import LAB, WINNOW, encode, python, serve
from winnow_lab.bench.timing import Timing, interleave, percentiles

_IMPORTS = "import textstat, trafilatura, flask"
_IDLE_MILLISECONDS = 2000


def run(material: Material) -> Iterator[Timing]:
    home, saved = material.scratch / "start", material.scratch / "page.html"
    saved.write_text(material.pages[-1].html, encoding="utf-8-sig")
    request = encode(html=material.pages[-1].html)

    def serve_one(_: int) -> None:
        with serve(home) as server:
            server.call("check", request)

    times = interleave(
        {
            _IMPORTS: lambda _: python(home, "-c", _IMPORTS),
            "winnow check": lambda _: python(home, *WINNOW, "check", saved),
            "winnow serve": serve_one,
            "winnow --help": lambda _: python(home, *WINNOW, "--help"),
            "winnow-lab --help": lambda _: python(home, *LAB, "--help"),
        },
        range(material.count(5)),
    )
    median = percentiles(times)
    for name in times:
        yield Timing(name, median[name], "ms")
    for name in ("winnow check", "winnow serve"):
        yield Timing(f"{name}, to the first verdict", median[name] / median[_IMPORTS], "× imports", 1.3)

    with serve(home) as server:
        for page in material.pages:
            server.call("check", encode(html=page.html, url=page.url))
        rest = material.count(_IDLE_MILLISECONDS) / 1000
        sleep(rest / 4)  # It is still tidying up after the last page.
        before = sum(server.process.cpu_times()[:2])
        sleep(rest)
        yield Timing(
            "idle server, processor", 100 * (sum(server.process.cpu_times()[:2]) - before) / rest, "%", 1
        )
        yield Timing(
            f"idle server after {len(material.pages)} pages",
            server.process.memory_info().rss / 1e6,
            "MB",
            300,
        )
