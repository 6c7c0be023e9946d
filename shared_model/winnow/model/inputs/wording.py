"""Term preprocessing: which tokens an input reads, and in what form."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Literal

import numpy as np

from winnow.model.parts import Array, Settings
from winnow.text.document import Document
from winnow.text.keys import Indices, key
from winnow.text.tokens import spelling

NAME, URL = key("<name>"), key("<url>")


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


class Wording(Settings):
    form: Literal["lower", "stem", "lemma"] = "lower"
    part: Literal["all", "voice", "headline", "body"] = "all"  # "voice" leaves out what is quoted
    stop_words: bool = True
    punctuation: bool = True
    numbers: bool = True
    urls: bool = True
    names: bool = True  # when false, each name becomes the same placeholder

    def select(self, document: Document) -> Indices:
        wanted = np.ones(len(document.keys), bool)
        if self.part == "voice":
            wanted = ~document.quoted
        elif self.part != "all":
            wanted = document.headline == (self.part == "headline")
        for keep, mark in (
            (self.stop_words, "stop"),
            (self.punctuation, "punctuation"),
            (self.numbers, "number"),
        ):
            if not keep:
                wanted &= ~document.has(mark)
        if not self.urls:
            wanted &= document.keys != URL
        if not self.names:
            wanted[1:] &= ~(document.names[1:] & document.names[:-1])
        return wanted.nonzero()[0]

    def measure(self, document: Document) -> Array:
        """The keys of the selected tokens."""
        return self.keys(document)[self.select(document)]

    def keys(self, document: Document) -> Array:
        keys = document.keys
        if self.form != "lower":
            keys = np.array([key(form) for form in map(reducer(self.form), document.tokens)], np.uint32)
        return keys if self.names else np.where(document.names, np.uint32(NAME), keys)
