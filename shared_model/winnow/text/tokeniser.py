"""Splits a chunk, the text between two spaces, into tokens with one spelling for each typographic variant."""

import re
import unicodedata

OPEN, CLOSE, OPEN_SINGLE, CLOSE_SINGLE = "“", "”", "‘", "’"
INVISIBLE = "\ufffd"  # Stands for a chunk with nothing to see, so that each chunk has a token.
LONGEST_CHUNK = 200

_PLAIN = (
    dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‘’‚‛‹›`´′ʼ", "'")
    | dict.fromkeys("–―−", "—")
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("\x00\u00ad\u200b\u200c\u200d\u2060\ufeff\ufffd", "")
)
_VARIANT = re.compile(rf"[{''.join(_PLAIN)}\ud800-\udfff]")  # Half a surrogate pair is dropped too.
_WORD_AND_MARK = re.compile(r"([A-Za-z]+)([,:;?!)]|(?<=.{5})\.)?")  # No abbreviation has five letters.
ADDRESS = r"(?:https?://|www\.)\S*[\w/]|\w[\w.-]*\.(?:com|org|net)\b(?:/\S*[\w/])?"
_TOKEN = re.compile(
    ADDRESS
    + r"""
    | (?:[A-Za-z]\.){2,} | [A-Z]\.(?![A-Za-z])
    | (?:Mrs?|Ms|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Capt|Rev|St|Jr|Sr|Inc|Corp|Co|Ltd|vs?
        |Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.
    | \d+(?:[.,:]\d+)+
    | [@\#]?\w+(?:['&-]\w+)*
    | \.{2,} | -+ | \S""",
    re.VERBOSE,
)
_QUOTES = {'"': (OPEN, CLOSE), "'": (OPEN_SINGLE, CLOSE_SINGLE)}
_BEFORE_OPENING = {OPEN, OPEN_SINGLE, "(", "[", "—", ":"}


def split_chunk(chunk: str) -> list[str]:
    chunk = chunk[:LONGEST_CHUNK]
    if simple := _WORD_AND_MARK.fullmatch(chunk):  # Most chunks need no more.
        return [simple[1], simple[2]] if simple[2] else [chunk]
    plain = _VARIANT.sub(lambda variant: _PLAIN.get(variant[0], ""), chunk)
    found = _TOKEN.findall(unicodedata.normalize("NFKC", plain).replace("''", '"'))
    tokens: list[str] = []
    for place, token in enumerate(found, 1):
        if token in _QUOTES:
            opens = place < len(found) and (not tokens or tokens[-1] in _BEFORE_OPENING)
            token = _QUOTES[token][not opens]
        elif token[0] == "-":
            token = "—"
        elif token.startswith(".."):
            token = "…"
        tokens.append(token)
    return tokens or [INVISIBLE]
