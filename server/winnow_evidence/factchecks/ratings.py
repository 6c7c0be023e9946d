"""What a checker's own words say of a claim. Every checker has a scale of its own, in its own language."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Truth = Literal["false", "true", "mixed"]

# The first row that fits decides. Accents are left out, here and from the rating.
_WORDS: list[tuple[Truth | None, str]] = [
    (None, r"unproven|unverifi\w+|not enough evidence|research in progress|unrated|\w+ flip|\w+ flop"),
    (
        "mixed",
        r"half \w+|mix\w+|part(ly|ially|iellement|cialmente|zialmente)( \w+)?|teil(weise|s)|mislead\w*"
        r"|\w*context\w*|kontext"
        r"|exagger\w+|exager\w+|cherry ?pick\w*|conflicting|outdated|distort\w+|spins?|disputed"
        r"|enganos[oa]|enganador|trompeur|irrefuhrend|fuorviante|impreciso|true,? but|(one|two) pinocchios?"
        r"|menyesatkan|भ्रामक|مضلل|زائف جزئي\w*|бо?льшей частью",
    ),
    (
        "false",
        r"fals\w+|fake|faux|pants (on )?fire|(not|isn t|barely) (true|correct|accurate|real)|untrue"
        r"|incorrect\w*|inaccurate|wrong|refuted|hoax|scam|fabricat\w+|invention|invented|fiction|myth"
        r"|debunked|baseless"
        r"|unfounded|unsupported|no evidence|altered|manipulat\w+|doctored|satir\w+"
        r"|mis(attribut|caption)\w+"
        r"|(three|four) pinocchios|bulo|mentira|errado|bufala|frei erfunden|onwaar|fałsz|salah|hoaks|keliru"
        r"|yanlıs|ложь|фейк|неправда|زائف|خطا|झूठ|गलत|फरजी|মিথযা|తపపు|錯誤|错误",
    ),
    (
        "true",
        r"true|correct\w*|accurate|supported|legit|confirmed|geppetto|verdader[oa]|verdadeir[oa]|cierto"
        r"|vrai|vero|wahr|richtig|waar|prawda|benar|dogru|правда|صحيح|सच",
    ),
]


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


_PATTERNS = [(truth, re.compile(rf"(?<!\w)(?:{_folded(words)})(?!\w)")) for truth, words in _WORDS]
_NEGATES_NEXT = re.compile(r"\b(not|isn t|no|nao|non|pas|nicht|niet|nie|tidak|bukan|не|غير|ليس)( \w+){0,2} $")
_NEGATES_LAST = re.compile(" (degil|नहीं)")


@lru_cache(maxsize=1000)
def truth_of(rating: str | None) -> Truth | None:
    """None where the words are unknown, or leave the claim open. Only the first sentence counts."""
    first = re.split(r"[.:;]\s", _folded(str(rating or "").casefold()))[0]
    words = re.sub(r"[-_'’]", " ", first)
    for truth, pattern in _PATTERNS:
        if found := pattern.search(words):
            # "Not entirely true" is not true, and need not be false.
            negated = _NEGATES_NEXT.search(words, 0, found.start()) or _NEGATES_LAST.match(words, found.end())
            return None if negated and truth != "mixed" else truth
    return None


def words_of_denial(text: str) -> list[str]:
    """The words in any text that a checker would rate a false claim with."""
    return [found[0] for found in dict(_PATTERNS)["false"].finditer(_folded(text.casefold()))]
