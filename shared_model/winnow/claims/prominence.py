"""How central a sentence is to its article. The debates that the weights come from can't teach this."""

import numpy as np

from winnow.model.arrays import Array
from winnow.text.document import Document
from winnow.text.keys import look_up

# In log-odds.
HEADLINE = 1.5
ON_THE_SUBJECT, OFF_THE_SUBJECT = 2.0, -1.0  # for holding all of the headline's content words, and none
LATE = -1.5
EARLY_SENTENCES = 4  # After so many, 63% of `LATE` applies.


def prominence(document: Document) -> Array:
    """What to add to each sentence's log-odds."""
    places = np.arange(len(document.bounds) - 1)
    found: Array = LATE * (1 - np.exp(-places / EARLY_SENTENCES))
    if document.headline[0]:
        found[0] += HEADLINE
        found[1:] += np.interp(_share_of_headline(document)[1:], (0, 1), (OFF_THE_SUBJECT, ON_THE_SUBJECT))
    return found


def _share_of_headline(document: Document) -> Array:
    subject = np.unique(document.keys[document.headline & document.has("word") & ~document.has("stop")])
    held = np.zeros((len(document.bounds) - 1, len(subject)), bool)
    if len(subject):
        found, words = look_up(subject, document.keys)
        held[document.bounds.searchsorted(found.nonzero()[0], "right") - 1, words] = True
    shares: Array = held.sum(axis=1) / max(len(subject), 1)
    return shares
