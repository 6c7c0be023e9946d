"""Which parts of an article are fit to show a reader, and how to quote them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np

from winnow.explanation.cues import Span, find_cues
from winnow.model.inputs.wording import URL
from winnow.text.document import Document

LONGEST_EXAMPLE = 50  # characters
ASIDE_REACH = 30  # tokens, from a link or the site's own words
OPENING = 5  # tokens
UNPUNCTUATED = 8  # So many words that are no names make a sentence even without a full stop.

_EXAMPLE = re.compile(r"[^\w$£€]*([$£€]?\w(?:[^“”\"]*[\w%])?)[^\w%]*")
_EXAMPLE_WITH_ITS_MARK = re.compile(r"[^\w$£€]*([\w$£€][^“”\"]*[!?….])\W*")
_GLUED = re.compile(r"[a-z][.!?][A-Z]")
_SPEAKER_LABEL = re.compile(r"\W*(?:[A-Z][\w.'’-]*,? ){0,3}[A-Z][\w.'’-]*(?: \([^)]*\))?:\s")


class Marks(dict[str, Sequence[int]]):
    """A document's marks, for reading a token at a time, which a memoryview does far faster than an array."""

    def __init__(self, document: Document) -> None:
        super().__init__(name=document.names.data, quoted=document.quoted.data)
        self._document = document

    def __missing__(self, mark: str) -> Sequence[int]:
        view = self[mark] = self._document.has(mark).data
        return view


class Prose:
    """Bylines, credits, appeals and the trimmings of embedded posts weigh too, but show a reader nothing."""

    def __init__(self, document: Document, english: bool) -> None:
        self.document, self.english = document, english
        self.marks = Marks(document)
        self.cues = find_cues(document) if english else {}
        self.bounds: list[int] = document.bounds.tolist()
        self.headline_end = self.bounds[1] if document.headline[0] else 0
        self._places, self._chunks = document.places.data, document.source.chunk_of_token.data

        starts, stops = document.bounds[:-1], document.bounds[1:]
        self.lengths = stops - starts
        self.plain_words = document.has("word") & ~document.names
        self.word_counts = np.add.reduceat(self.plain_words, starts, dtype=np.intp)
        self.sentences = document.has("ends_sentence")[stops - 1] | (self.word_counts >= UNPUNCTUATED)
        self.sentences &= 3 * self.word_counts >= self.lengths
        self.sentences[0] |= self.headline_end > 0
        links = (document.has("mention") | (document.keys == URL)).nonzero()[0].tolist()
        furniture = [start for start, _ in self.cues.get("furniture", ()) if start >= self.headline_end]
        self._asides = sorted(links + furniture)
        for place in self._asides:
            self.sentences[bisect_right(self.bounds, place) - 1] = False
        self.tokens = self.sentences.repeat(self.lengths)

    def around(self, place: int) -> Span:
        """The sentence in which a token stands."""
        following = bisect_right(self.bounds, place)
        return self.bounds[following - 1], self.bounds[following]

    def sentence(self, start: int, stop: int) -> str:
        return self._plainly_spaced(start, stop) or self.document.quote(start, stop)

    def opening(self, sentence: int) -> str | None:
        start, stop = self.bounds[sentence : sentence + 2]
        return self.example(start, min(start + OPENING, stop))

    def example(self, start: int, stop: int, *, with_mark: bool = False) -> str | None:
        """Exactly as in the article, without the punctuation around it. None if it is long or broken up."""
        text = self._plainly_spaced(start, stop)
        if not text or len(text) > LONGEST_EXAMPLE or _GLUED.search(text):
            return None
        trimmed = (_EXAMPLE_WITH_ITS_MARK if with_mark else _EXAMPLE).fullmatch(text)
        return trimmed[1] if trimmed else None

    def may_be_anothers(self, place: int) -> bool:
        """Whether unquoted words may be of a transcript, an extract, an embedded post or an advertisement."""
        before, after = (bisect_left(self._asides, place + reach) for reach in (-ASIDE_REACH, ASIDE_REACH))
        if before < after and place >= self.headline_end:
            return True
        lines, colons = self.document.lines.data, self.marks["colon"]
        line_start = bisect_left(lines, lines[place])
        introduced = line_start > 0 and colons[line_start - 1]
        labelled = _SPEAKER_LABEL.match(self.document.source.lines[lines[place]], 0, LONGEST_EXAMPLE)
        return bool(introduced or labelled or any(colons[self.around(place)[0] : place]))

    def _plainly_spaced(self, start: int, stop: int) -> str | None:
        """The tokens' text, if it has single spaces and stays on one line, as nearly all does."""
        source = self.document.source
        first, last = self._chunks[self._places[start]], self._chunks[self._places[stop - 1]]
        text = " ".join(source.chunks[first : last + 1])
        return text if text in source.lines[source.line_of_chunk.item(first)] else None
