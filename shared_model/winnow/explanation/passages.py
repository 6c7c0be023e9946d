"""The sentences that weighed most."""

from typing import Any

import numpy as np

from winnow.model.parts import Array
from winnow.text.document import Document

PASSAGES = 3
SHORTEST, LONGEST = 5, 90  # tokens: a fragment shows nothing, and a wall of text points at nothing


def passages(document: Document, tokens: Array, direction: int) -> list[dict[str, Any]]:
    """Those that push furthest in `direction`."""
    starts, stops = document.bounds[:-1], document.bounds[1:]
    totals = np.add.reduceat(tokens, starts)
    lengths = stops - starts
    strength = direction * totals * ((lengths >= SHORTEST) & (lengths <= LONGEST))
    found = {
        document.quote(starts[best], stops[best]): float(totals[best])
        for best in np.argsort(-strength)[:PASSAGES]
        if strength[best] > 0
    }
    return [{"text": text, "contribution": total} for text, total in found.items()]
