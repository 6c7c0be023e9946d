"""Whether a text is in English."""

from threading import Lock

import py3langid

from winnow.page import Page
from winnow.text.lexicons import TAGS, WORD_LISTS

SAMPLE = 300  # characters, from each of three places
ENOUGH_FOR_LANGUAGE = 150
PLAINLY_ENGLISH = 0.3  # a share of English stop words that no other language reaches

_STOP_WORDS = frozenset(WORD_LISTS["stop"])
_FEWEST_WORDS = 12  # different ones. A list of goods repeats a few.
_NOT_IN_WORDS = frozenset("0123456789{}[]=_/|$£€&")
_loading = Lock()  # py3langid would load its model once for each thread that arrives during the first call.


def is_foreign(page: Page) -> bool:
    """Names, prices and code are in no language, so a page that is no article must show foreign prose."""
    text = page.article.text
    if len(text) < ENOUGH_FOR_LANGUAGE or is_english(text):
        return False
    if page.is_article:
        return True
    words = [word.strip(".,;:!?") for word in text[: 10 * SAMPLE].split()]
    common = [word for word in words if word == word.lower() and _NOT_IN_WORDS.isdisjoint(word)]
    is_prose = len(common) > 0.4 * len(words) and len(set(common)) >= _FEWEST_WORDS
    return is_prose and sum(word in TAGS for word in common) < 0.75 * len(common)


def is_english(text: str) -> bool:
    step = max(len(text) // 3, SAMPLE)
    words = " ".join(text[start : start + SAMPLE] for start in range(0, 3 * step, step)).lower().split()
    # Pidgin shares most small words with English, but not "the".
    if words.count("the") > 1 and sum(word in _STOP_WORDS for word in words) >= PLAINLY_ENGLISH * len(words):
        return True
    with _loading:
        language, _ = py3langid.classify(" ".join(words).encode(errors="ignore"))
    return bool(language == "en")
