"""A story's lines as text, with what others said in quote marks."""

from winnow.extraction.headline import words
from winnow.extraction.lines import Line, prose_in

_OPENING_LINES = 3


def paragraphs_of(lines: list[Line], headline: str) -> list[str]:
    lines = [line for line in lines[:_OPENING_LINES] if not _repeats(line.text, headline)] + lines[
        _OPENING_LINES:
    ]
    own = [line for line in lines if line.quotation is None]
    if len(own) == len(lines) or not prose_in(own):  # Some pages indent the whole story as a quotation.
        return [line.text for line in lines]
    said = " ".join(line.text for line in own)
    return [
        line.text if line.quotation is None else _in_quote_marks(line.text)
        for line in lines
        if line.quotation is None
        or not line.is_prose
        or line.text.strip('“”"‘’.,') not in said  # a pull quote
    ]


def _in_quote_marks(text: str) -> str:
    marks = sum(map(text.count, '“”"'))
    return text if marks == 2 and text[0] in '“"' and text[-1] in '”"' else f"“{text}”"


def _repeats(line: str, headline: str) -> bool:
    return len(line) < 1.2 * len(headline) and words(line) == words(headline)
