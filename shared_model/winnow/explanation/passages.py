"""The sentences that weighed most."""

import numpy as np

from winnow.explanation.shape import Passage
from winnow.model.arrays import Array
from winnow.model.inputs.wording import URL
from winnow.text.document import Document

PASSAGES = 3
SHORTEST = 5  # ordinary words
LONGEST = 90  # tokens: a wall of text points at nothing


def passages(document: Document, tokens: Array, direction: int) -> list[Passage]:
    """Those that push furthest in `direction`."""
    starts, stops = document.bounds[:-1], document.bounds[1:]
    totals = np.add.reduceat(tokens, starts)
    # Bylines, credits and the trimmings of embedded posts weigh, but show a reader nothing.
    prose = document.has("word") & ~document.has("number") & (document.headline | ~document.names)
    linking = document.has("mention") | (document.keys == URL)
    readable = (np.add.reduceat(prose, starts) >= SHORTEST) & ~np.logical_or.reduceat(linking, starts)
    lengths = stops - starts
    # A long sentence has more words to add up, so it must weigh more to stand out.
    strength = direction * totals / np.sqrt(lengths) * (readable & (lengths <= LONGEST))
    found = {
        document.quote(starts[best], stops[best]): float(totals[best])
        for best in np.argsort(-strength)[:PASSAGES]
        if strength[best] > 0
    }
    heaviest_first = sorted(found, key=lambda text: -abs(found[text]))
    return [
        {"text": text, "why": "Its wording weighed most", "contribution": found[text]}
        for text in heaviest_first
    ]
