"""When a text gets no verdict."""

from threading import Lock

import py3langid

from winnow.model.manifest import Gates
from winnow.text.document import Document

NOT_AN_ARTICLE, TOO_SHORT, NOT_ENGLISH = "not-an-article", "too-short", "not-english"
SAMPLE = 200  # characters, from each of three places
ENOUGH_FOR_LANGUAGE = 150

_loading = Lock()  # py3langid loads its model on first use, once for each thread that arrives meanwhile.


def is_english(text: str) -> bool:
    step = max(len(text) // 3, SAMPLE)
    sample = " ".join(text[start : start + SAMPLE] for start in range(0, 3 * step, step))
    with _loading:
        language, _ = py3langid.classify(" ".join(sample.encode(errors="ignore").decode().lower().split()))
    return bool(language == "en")


def reason_to_skip(gates: Gates, text: str, document: Document, *, is_article: bool) -> str | None:
    long_enough = document.words >= gates.min_words
    if gates.english and (long_enough or len(text) >= ENOUGH_FOR_LANGUAGE) and not is_english(text):
        return NOT_ENGLISH
    if not is_article:
        return NOT_AN_ARTICLE
    return None if long_enough else TOO_SHORT
