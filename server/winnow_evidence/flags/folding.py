"""Words as searching and matching compare them: without accents, and with only ASCII between them."""

import re
import unicodedata
from functools import lru_cache

_BEYOND_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]{0,40}")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode doesn't take these letters apart.
_PLAIN = str.maketrans("łøđðħŧı", "loddhti") | str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"})


def folded(text: str) -> str:
    """ASCII stays as it is, capitals too. Indexes hold the result, so a change here needs a migration."""
    return text if text.isascii() else _BEYOND_ASCII.sub(lambda found: _folded_run(found[0]), text)


@lru_cache(maxsize=4096)
def _folded_run(run: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", run.casefold())).translate(_PLAIN)
    return re.sub(r"\W", " ", unicodedata.normalize("NFC", bare))
