"""The words of a claim or a sentence, in the form in which they are compared."""

import re
import unicodedata
import zlib
from functools import lru_cache

import Stemmer

from winnow.terminal import plain

_LINK = re.compile(r"(?:https?://|pic\.twitter\.com/)\S+|\(@\w+\)")
_TAG = re.compile(r"[#@](\w+)")
_JOIN_IN_TAG = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])|_")
_IGNORED = re.compile(r"[\u0300-\u036f]|['’]s\b|['’]|(?<=\d),(?=\d)")
_WORD = re.compile(r"\w{1,60}")
# In a small collection these would seem as rare as any other word.
_FUNCTION_WORDS = re.compile(
    "a|about|after|all|also|an|and|are|as|at|be|been|being|but|by|can|could|did|do|does|for|from|had|has|have"
    "|he|her|him|his|how|i|if|in|into|is|it|its|just|me|more|my|no|not|of|on|or|our|out|over|said|say|says|she"
    "|so|than|that|the|their|them|there|these|they|this|to|up|was|we|were|what|when|which|who|will|with|would"
    "|you|your"
)


def without_markup(text: str) -> str:
    """A post as prose: links go, and `#StolenVotes` becomes two words."""
    text = _LINK.sub(" ", plain(text))
    return " ".join(_TAG.sub(lambda tag: " " + _JOIN_IN_TAG.sub(" ", tag[1]), text).split())


def terms(text: str) -> list[int]:
    """A number for the stem of each meaningful word. They are stored, so a change needs a migration."""
    words = _WORD.findall(_IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold()))
    return [term for term in map(_term, words) if term]


@lru_cache(maxsize=100_000)
def _term(word: str) -> int:
    if _FUNCTION_WORDS.fullmatch(word):
        return 0
    # A stemmer is cheap to make, and can't be shared between threads.
    return zlib.crc32(Stemmer.Stemmer("english", 0).stemWord(word).encode())
