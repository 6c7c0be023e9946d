"""Words as the search compares them: without letter case or accents."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode doesn't take these letters apart.
_PLAIN = {
    "ł": "l",
    "ø": "o",
    "đ": "d",
    "ð": "d",
    "ħ": "h",
    "ŧ": "t",
    "ı": "i",
    "æ": "ae",
    "œ": "oe",
    "þ": "th",
}


def folded(text: str) -> str:
    """The index holds this, and must be told it again to forget it: a change needs a migration."""
    if text.isascii():
        return text  # The index drops letter case by itself.
    text = _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold()))
    for letter, plain in _PLAIN.items():
        text = text.replace(letter, plain)
    return unicodedata.normalize("NFC", text)
