"""Marks that a token has on its own, and loses among its neighbours."""

from typing import TYPE_CHECKING

import numpy as np

from winnow.text.keys import key
from winnow.text.marks import COLUMN

if TYPE_CHECKING:
    from winnow.text.document import Document

LONGEST_DATELINE = 7  # tokens

_TONE = [
    COLUMN[mark]
    for mark in ("loaded", "sensational", "conspiracy", "hearsay", "colloquial", "swear", "netspeak")
]
_POINT_OF_VIEW = [COLUMN["self"], COLUMN["exclamation"]]
_URL = key("<url>")


def unshout_labels(document: Document) -> None:
    """Capitals are no shouting in "LIVE", "NEW YORK, May 3 (Wire)" or a transcript's "SMITH:"."""
    has = document.has
    shouted = has("shouted")
    shouted &= ~has("label")
    places = (shouted & ~document.headline & ~has("sensational")).nonzero()[0]
    if not len(places):
        return
    # A dateline or a speaker's name runs from a sentence's start to a dash, a bracket or a colon.
    interruptions = (has("lower") | (has("punctuation") & ~has("comma"))).nonzero()[0]
    starts = document.bounds[document.bounds.searchsorted(places, "right") - 1]
    ends = np.append(interruptions, len(shouted) - 1)[interruptions.searchsorted(starts)]
    closed = (has("dash") | has("bracket") | has("colon"))[ends]
    shouted[places[closed & (places < ends) & (ends - starts <= LONGEST_DATELINE)]] = False


def neutralise_literal_words(document: Document) -> None:
    """A name has no tone ("Business Insider"), nor has "World War I" a point of view."""
    capitalised_names = document.names & document.has("capitalised") & ~document.headline
    # A phrase such as "Deep State" is meant, capitals or not.
    places = (capitalised_names & (document.spans == 1)).nonzero()[0]
    document.marks[places[:, None], _TONE] = False
    for start in document.has("literal").nonzero()[0].tolist():
        document.marks[start : start + int(document.spans[start]), _TONE + _POINT_OF_VIEW] = False


def drop_site_from_headline(document: Document) -> None:
    """As in "Fares rise – Gazette.com"."""
    end = int(np.count_nonzero(document.headline))
    if end > 2 and document.keys[end - 1] == _URL and document.has("punctuation")[end - 2]:
        document.has("debris")[end - 2 : end] = True
