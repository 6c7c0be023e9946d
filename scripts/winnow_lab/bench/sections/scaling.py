"""An article ten times as long, and a page ten times as large."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import winnow
from winnow.article import Article
from winnow_lab.bench.invented import invented_page
from winnow_lab.bench.material import Material
from winnow_lab.bench.timing import Timing, interleave, percentiles

_SIZES = (1, 10, 100)


def run(material: Material) -> Iterator[Timing]:
    rounds = material.count(10)
    fresh = iter(material.examples(2 * (rounds + 1) * sum(_SIZES)))

    def article(size: int) -> Article:
        """Made of articles not yet met, so that no cache flatters the longer one."""
        parts = [next(fresh).article for _ in range(size)]
        return Article("\n".join(part.text[:4000] for part in parts), parts[0].title)

    texts = [{size: article(size).text for size in _SIZES} for _ in range(rounds + 1)]
    yield from _growth("article", texts, lambda text: winnow.check(text=text))
    pages = [{size: invented_page(article(size), size) for size in _SIZES} for _ in range(rounds + 1)]
    yield from _growth("page", pages, lambda html: winnow.check(html=html))


def _growth(name: str, inputs: list[dict[int, str]], check: Callable[[str], object]) -> Iterator[Timing]:
    def at(size: int) -> Callable[[dict[int, str]], object]:
        return lambda sized: check(sized[size])

    median = percentiles(interleave({str(size): at(size) for size in _SIZES}, inputs[1:], inputs[:1]))
    for size in _SIZES:
        yield Timing(f"{name} of {len(inputs[0][size]):,} characters", median[str(size)], "ms")
    for small, large in pairwise(_SIZES):
        yield Timing(
            f"{name}, {large}× the usual size over {small}×", median[str(large)] / median[str(small)], "×", 12
        )
