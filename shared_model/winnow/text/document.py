"""An article, tokenised once."""

import re
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from winnow.article import Article
from winnow.text import context
from winnow.text.analyses import ANALYSES, LATEST
from winnow.text.keys import Indices, Keys, Mask, run_starts
from winnow.text.marks import COLUMN
from winnow.text.tokeniser import split_chunk

_SPACE = re.compile(r"(\s+)")


@dataclass(frozen=True)
class Original:
    """The text as it stands, for quoting from it. The first line is the headline."""

    lines: list[str]
    chunks: list[str]
    line_of_chunk: Indices
    chunk_of_token: Indices
    _pieces: dict[int, list[str]] = field(default_factory=dict)  # a line's chunks, and the spaces between

    @cached_property
    def tokens(self) -> list[str]:
        return list(chain.from_iterable(map(split_chunk, self.chunks)))

    def token(self, place: int) -> str:
        chunk = self.chunk_of_token[place]
        return split_chunk(self.chunks[chunk])[place - int(self.chunk_of_token.searchsorted(chunk))]

    def quote(self, first: int, last: int) -> str:
        """The text from one token to another, or to the end of the first one's line."""
        start, stop = int(self.chunk_of_token[first]), int(self.chunk_of_token[last]) + 1
        line = int(self.line_of_chunk[start])
        before = int(self.line_of_chunk.searchsorted(line))
        if line not in self._pieces:
            self._pieces[line] = _SPACE.split(self.lines[line].strip())
        return "".join(self._pieces[line][2 * (start - before) : 2 * (stop - before) - 1])


@dataclass(frozen=True)
class Document:
    """Arrays with one entry for each token, the headline's first."""

    source: Original
    places: Indices  # among the source's tokens
    keys: Keys
    shapes: Keys
    marks: Mask
    spans: NDArray[np.uint8]
    amounts: NDArray[np.float32]
    lines: Indices
    sentence: Indices
    headline: Mask
    quoted: Mask
    names: Mask

    def has(self, mark: str) -> Mask:
        return self.marks[:, COLUMN[mark]]

    @cached_property
    def selections(self) -> dict[object, Indices]:
        """Where inputs remember which tokens they read."""
        return {}

    def keep(self, wanted: Mask) -> Document:
        kept = wanted.nonzero()[0]
        return Document(self.source, *(getattr(self, f.name).take(kept, axis=0) for f in fields(self)[1:]))

    @cached_property
    def voice(self) -> Mask:
        """The writer's own words: the body without its quotations."""
        return ~(self.quoted | self.headline)

    @cached_property
    def words(self) -> int:
        """How many words the body has."""
        return int(np.count_nonzero(self.has("word") & ~self.headline))

    @property
    def own_words(self) -> int:
        return int(np.count_nonzero(self.has("word") & self.voice))

    @cached_property
    def bounds(self) -> Indices:
        """Where each sentence starts, then where the last one ends. A line break ends one too."""
        starts = run_starts(self.sentence + self.lines)  # Neither number ever falls.
        return np.append(starts.nonzero()[0], len(starts))

    def quote(self, start: int, stop: int) -> str:
        return self.source.quote(self.places[start], self.places[stop - 1])

    def sentences(self) -> list[str]:
        """As they stand in the article, the headline first."""
        return [self.quote(start, stop) for start, stop in pairwise(self.bounds.tolist())]

    def phrase(self, place: int) -> str:
        """The word at a place, or the listed phrase that starts there."""
        words = map(self.source.token, self.places[place : place + int(self.spans[place])].tolist())
        return " ".join(word if word.isupper() else word.lower() for word in words)

    @property
    def tokens(self) -> list[str]:
        return [self.source.tokens[place] for place in self.places.tolist()]


def analyse(article: Article, *, clean: bool = True, analysis: str = LATEST) -> Document:
    """`clean` leaves out boilerplate and a repeat of the headline."""
    rules = ANALYSES[analysis]
    lines = [article.title, *article.text.splitlines()]
    split = [line.split() for line in lines]
    chunks = list(chain.from_iterable(split))
    tokens = rules.records.of(chunks)
    keys = tokens["key"].copy()  # Side by side, they are read far faster.
    marks = np.unpackbits(tokens["marks"], axis=1, count=len(COLUMN), bitorder="little").view(bool)
    spans = rules.records.lists.mark_phrases(keys, marks)
    chunk_of_token = marks[:, COLUMN["starts_chunk"]].cumsum() - 1
    body_start = int(chunk_of_token.searchsorted(len(split[0])))
    repeated = clean and np.array_equal(keys[:body_start], keys[body_start : 2 * body_start])
    text_start = body_start * (2 if repeated else 1)

    starts = context.sentence_starts(marks, text_start)
    sentence = starts.cumsum() - 1
    places = np.arange(len(tokens))
    source = Original(lines, chunks, np.arange(len(lines)).repeat(list(map(len, split))), chunk_of_token)
    line_of_token = source.line_of_chunk[chunk_of_token]
    quoted, apostrophes = rules.quotations(keys, marks, line_of_token)
    names = context.names(marks, starts, text_start)
    document = Document(
        source,
        places,
        keys,
        tokens["shape"],
        marks,
        spans,
        tokens["amounts"],
        line_of_token,
        sentence,
        places < body_start,
        quoted,
        names,
    )
    for correct in rules.corrections:
        correct(document)
    if not clean:
        return document
    unwanted = (
        apostrophes | document.has("debris") | context.boilerplate(marks, sentence, line_of_token, text_start)
    )
    unwanted[body_start:text_start] = True
    return document.keep(~unwanted) if unwanted.any() else document
