"""One check of a page or of pasted text, beside the peers."""

from collections.abc import Iterator

import trafilatura

import winnow
from winnow.extraction import extract
from winnow_lab.bench.invented import invented_examples, invented_page
from winnow_lab.bench.material import Material
from winnow_lab.bench.peers import Minimal, Papers
from winnow_lab.bench.processes import Server, encode, serve
from winnow_lab.bench.timing import Timing, interleave, percentiles
from winnow_lab.release.pages.saved import SavedPage, read_pages

_WARM_UP = 6


def run(material: Material) -> Iterator[Timing]:
    training = material.examples(material.count(2000))
    minimal, papers = Minimal(training), Papers(training, material.scratch)
    with serve(material.scratch / "checks") as server:
        yield from _pages(material, minimal, papers, server)
        yield from _texts(material, minimal, papers, server)
    yield from _extraction("pages", material.pages)
    if material.data:
        yield from _extraction("recent pages", read_pages(material.data / "pages" / "layouts"))


def _pages(material: Material, minimal: Minimal, papers: Papers, server: Server) -> Iterator[Timing]:
    pages = [(page.html, page.url) for page in material.pages]
    warm_up = [(invented_page(example.article), None) for example in invented_examples(_WARM_UP)]
    bodies = {(html, url): encode(html=html, url=url) for html, url in (*pages, *warm_up)}
    verdicts: list[str] = []
    times = interleave(
        {
            "minimal": lambda page: minimal.check_page(page[0]),
            "papers": lambda page: papers.check_page(page[0]),
            "winnow.check": lambda page: verdicts.append(winnow.check(html=page[0], url=page[1])["verdict"]),
            "HTTP": lambda page: server.call("check", bodies[page]),
        },
        pages,
        warm_up,
    )
    median, slow = percentiles(times), percentiles(times, 95)
    for name in times:
        yield Timing(f"page, {name}, median", median[name], "ms")
        yield Timing(f"page, {name}, 95th percentile", slow[name], "ms")
    yield Timing("page, winnow.check, median", median["winnow.check"] / median["minimal"], "× minimal", 0.5)
    yield Timing("page, winnow.check, median", median["winnow.check"] / median["papers"], "× papers", 0.1)
    yield Timing(
        "page, winnow.check, 95th percentile", slow["winnow.check"] / slow["minimal"], "× minimal", 0.6
    )
    yield Timing("page, HTTP, median", median["HTTP"] / median["minimal"], "× minimal", 0.7)
    # A skipped page is quicker, so the times mean little without this share.
    judged = sum(verdict != "skipped" for verdict in verdicts[_WARM_UP:])
    yield Timing(f"pages given a verdict, of {len(pages)}", judged, "")


def _extraction(kind: str, pages: list[SavedPage]) -> Iterator[Timing]:
    times = interleave(
        {
            "trafilatura": lambda page: trafilatura.extract(page.html),
            "Winnow": lambda page: extract(page.html, page.url),
        },
        pages,
    )
    for rank, name, most in ((50, "median", 0.3), (95, "95th percentile", None)):
        taken = percentiles(times, rank)
        yield Timing(
            f"extraction of {kind}, {name}", taken["Winnow"] / taken["trafilatura"], "× trafilatura", most
        )


def _texts(material: Material, minimal: Minimal, papers: Papers, server: Server) -> Iterator[Timing]:
    articles = material.unseen(2 * material.count(200))[: material.count(200)]  # Not the invented pages' own.
    bodies = {article: encode(text=article.text, title=article.title) for article in articles}
    times = interleave(
        {
            "minimal": lambda article: minimal.check_text(article.text),
            "papers": lambda article: papers.check_text(article.text),
            "winnow.check": lambda article: winnow.check(text=article.text, title=article.title),
            "HTTP": lambda article: server.call("check", bodies[article]),
            "its claims over HTTP": lambda article: server.call("claims", bodies[article]),
        },
        articles,
    )
    for name, median in percentiles(times).items():
        yield Timing(f"pasted text, {name}, median", median, "ms")
