"""Whether a text is a fact-check."""

from winnow.text.document import Document

FEWEST_DEBUNKINGS, DEBUNKINGS_A_WORD = 3, 0.004


def is_fact_check(document: Document) -> bool:
    """A fact-check repeats a hoax and argues with it, which a model takes for spreading one."""
    cues = document.has("debunking")
    enough = max(FEWEST_DEBUNKINGS, DEBUNKINGS_A_WORD * document.words)
    return bool(cues[document.headline].any() or cues[document.voice].sum() >= enough)
