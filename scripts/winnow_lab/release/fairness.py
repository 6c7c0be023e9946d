"""False alarms among the reliable publishers that a model is likeliest to wrong."""

from collections.abc import Iterator, Sequence

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow_lab.example import Example
from winnow_lab.release.figure import Figure, rate
from winnow_lab.release.sources import collection_of

# Country codes that say nothing of where a site is, or that are British or American.
_NOT_ABROAD = {"uk", "us", "io", "co", "tv", "me", "ai", "fm"}
_WORLD_COLLECTIONS = ("news-worldwide", "news-nigeria")
# Model-labelled: publishers outside the US and UK whose address does not show it.
_ABROAD = frozenset(
    """
    afp.com aljazeera.com allafrica.com arabnews.com bangkokpost.com calgaryherald.com channelnewsasia.com
    chimpreports.com dawn.com dw.com economictimes.com euronews.com financialexpress.com financialpost.com
    france24.com haaretz.com hindustantimes.com indianexpress.com indiatimes.com irishtimes.com jpost.com
    kawowo.com koreaherald.com kyivindependent.com kyivpost.com livemint.com montrealgazette.com
    nationalpost.com ndtv.com news24.com nikkei.com pctechmag.com pmldaily.com rappler.com scmp.com
    straitstimes.com theglobeandmail.com thehindu.com thejakartapost.com themoscowtimes.com
    thenationalnews.com thestar.com timesofisrael.com vancouversun.com
    """.split()  # noqa: SIM905
)


def is_abroad(example: Example) -> bool:
    ending = (example.publisher or "").rpartition(".")[2]
    return (
        example.publisher in _ABROAD
        or (len(ending) == 2 and ending not in _NOT_ABROAD)
        or collection_of(example) in _WORLD_COLLECTIONS
    )


def false_alarms(examples: Sequence[Example], verdicts: Array) -> Iterator[Figure]:
    reliable = np.array([example.label == RELIABLE for example in examples])
    lean = np.array([str(example.columns.get("lean")) for example in examples])
    groups = {
        "Reliable articles called `unreliable`": reliable,
        "The same, right-leaning publishers": reliable & (lean == "right"),
        "The same, left-leaning publishers": reliable & (lean == "left"),
        "The same, publishers outside the US and UK": reliable & np.array(list(map(is_abroad, examples))),
    }
    for name, among in groups.items():
        yield rate(name, verdicts == UNRELIABLE, examples, among)
