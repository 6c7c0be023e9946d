"""What of an article is judged, and when it gets no verdict or no warning."""

from threading import Lock

import py3langid

from winnow.article import Article
from winnow.model.manifest import Gates
from winnow.text.document import Document
from winnow.text.lexicons import WORD_LISTS

NOT_AN_ARTICLE, TOO_SHORT, NOT_ENGLISH = "not-an-article", "too-short", "not-english"
WALL, UNLIKE_NEWS, FACT_CHECK = "wall", "unlike-news", "fact-check"  # These only choose the summary.
SAMPLE = 300  # characters, from each of three places
ENOUGH_FOR_LANGUAGE = 150
PLAINLY_ENGLISH = 0.3  # a share of English stop words that no other language reaches
FEWEST_DEBUNKINGS, DEBUNKINGS_A_WORD = 3, 0.004

_STOP_WORDS = frozenset(WORD_LISTS["stop"])
_loading = Lock()  # py3langid would load its model once for each thread that arrives during the first call.


def is_english(text: str) -> bool:
    step = max(len(text) // 3, SAMPLE)
    words = " ".join(text[start : start + SAMPLE] for start in range(0, 3 * step, step)).lower().split()
    # Pidgin shares most small words with English, but not "the".
    if words.count("the") > 1 and sum(word in _STOP_WORDS for word in words) >= PLAINLY_ENGLISH * len(words):
        return True
    with _loading:
        language, _ = py3langid.classify(" ".join(words).encode(errors="ignore"))
    return bool(language == "en")


def judged_part(gates: Gates, article: Article) -> Article:
    return Article(article.title) if gates.headlines and article.title else article


def is_fact_check(document: Document) -> bool:
    """A fact-check repeats a hoax and argues with it, which a model takes for spreading one."""
    cues = document.has("debunking")
    enough = max(FEWEST_DEBUNKINGS, DEBUNKINGS_A_WORD * document.words)
    return bool(cues[document.headline].any() or cues[document.voice].sum() >= enough)


def unsuitable(gates: Gates, text: str, *, is_article: bool = True) -> str | None:
    """A reason to skip the text that shows before it is analysed."""
    if gates.english and len(text) >= ENOUGH_FOR_LANGUAGE and not is_english(text):
        return NOT_ENGLISH
    return None if is_article else NOT_AN_ARTICLE
