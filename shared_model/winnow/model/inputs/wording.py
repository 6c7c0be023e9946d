"""Term preprocessing: which tokens an input reads, and in what form."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Literal

import numpy as np
from pydantic import Field

from winnow.model.arrays import Array
from winnow.model.settings import Settings
from winnow.text.document import Document
from winnow.text.keys import Indices, Keys, Mask, key
from winnow.text.tokens import spelling

NAME, URL = key("<name>"), key("<url>")
LOWER_CASE, UPPER_CASE = 1, 2  # Added to a key, they make the word another term than its Capitalised form.


@cache
def reducer(form: str) -> Callable[[str], str]:
    """The function that gives a token's form. Its library is imported only by models that use it."""
    reduce: Callable[[str], str] = str
    if form == "stem":
        from nltk.stem import PorterStemmer

        reduce = PorterStemmer().stem
    elif form == "lemma":
        from simplemma import lemmatize

        reduce = partial(lemmatize, lang="en")
    return lru_cache(maxsize=1 << 16)(lambda token: reduce(spelling(token)).lower())


class TokenChoice(Settings):
    form: Literal["lower", "stem", "lemma"] = "lower"
    part: Literal["all", "headline", "body", "voice", "quotes"] = "all"  # body: the voice plus the quotes
    first: int | None = Field(default=None, ge=1)  # read only so many tokens of it
    stop_words: bool = True
    punctuation: bool = True
    numbers: bool = True
    urls: bool = True
    names: bool = True  # when false, names and political labels all become one placeholder
    case: bool = False  # tell lower case, Capitalised and SHOUTED apart

    def select(self, document: Document) -> Indices:
        known = document.selections
        choice = (self.part, self.stop_words, self.punctuation, self.numbers, self.urls, self.names)
        if choice not in known:
            known[choice] = self._wanted(document).nonzero()[0]
        return known[choice][: self.first]

    def _wanted(self, document: Document) -> Mask:
        wanted = np.ones(len(document.keys), bool)
        if self.part != "all":
            wanted = document.headline == (self.part == "headline")
        if self.part in ("voice", "quotes"):
            wanted &= document.quoted == (self.part == "quotes")
        marks = {"stop": self.stop_words, "punctuation": self.punctuation, "number": self.numbers}
        for mark, keep in marks.items():
            if not keep:
                wanted &= ~document.has(mark)
        if not self.urls:
            wanted &= document.keys != URL
        if not self.names:
            hidden = document.has("hidden")
            continues_a_name = hidden[1:] & hidden[:-1]
            wanted[1:] &= ~continues_a_name
        return wanted

    def measure(self, document: Document) -> Array:
        """The keys of the selected tokens."""
        keys = document.keys
        if self.form != "lower":
            keys = np.array([key(form) for form in map(reducer(self.form), document.tokens)], np.uint32)
        return self.as_read(keys, document)

    def as_read(self, keys: Keys, document: Document) -> Array:
        """From a key for each token to those selected, with their case and without names if so set."""
        places = self.select(document)
        keys = keys[places]
        if self.case:
            keys[document.has("lower")[places]] += LOWER_CASE
            keys[document.has("upper")[places]] += UPPER_CASE
        if not self.names:
            keys[document.has("hidden")[places]] = NAME
        return keys
