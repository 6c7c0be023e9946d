"""Which parts of an article are fit to show a reader, and how to quote them."""

import re
from bisect import bisect_right

import numpy as np

from winnow.explanation.cues import Span, find_cues
from winnow.model.inputs.wording import URL
from winnow.text.document import Document

LONGEST_EXAMPLE = 50  # characters
UNPUNCTUATED = 8  # So many words in lower case make a sentence even without a full stop.

_EXAMPLE = re.compile(r"[^\w$£€]*([\w$£€][^“”\"]*?)[^\w%]*")
_EXAMPLE_WITH_ITS_MARK = re.compile(r"[^\w$£€]*([\w$£€][^“”\"]*[!?….:])\W*")
_GLUED = re.compile(r"[a-z][.!?][A-Z]")
_SPEAKER_LABEL = re.compile(r"\W*(?:[A-Z][\w.'’-]*,? ?){1,4}(?:\([^)]*\))?:\s")


class Prose:
    """Bylines, credits, appeals and the trimmings of embedded posts weigh too, but show a reader nothing."""

    def __init__(self, document: Document, english: bool) -> None:
        self.document, self.english = document, english
        self.cues = find_cues(document) if english else {}
        self.headline_end = int(np.count_nonzero(document.headline))
        self.bounds: list[int] = document.bounds.tolist()
        starts, lengths = document.bounds[:-1], np.diff(document.bounds)
        plain_words = np.add.reduceat(document.has("word") & ~document.names, starts, dtype=np.intp)
        punctuated = document.has("ends_sentence")[document.bounds[1:] - 1]
        linking = np.logical_or.reduceat(document.has("mention") | (document.keys == URL), starts)
        self.sentences = (
            (punctuated | (plain_words >= UNPUNCTUATED)) & (3 * plain_words >= lengths) & ~linking
        )
        for start, _ in self.cues.get("furniture", ()):
            self.sentences[self.sentence_of(start)] = False
        self.sentences |= document.headline[starts] & ~linking
        self.plain_words = plain_words
        self.tokens = self.sentences.repeat(lengths)

    def sentence_of(self, place: int) -> int:
        return bisect_right(self.bounds, place) - 1

    def around(self, place: int) -> Span:
        """The sentence in which a token stands."""
        sentence = self.sentence_of(place)
        return self.bounds[sentence], self.bounds[sentence + 1]

    def example(self, start: int, stop: int, *, with_mark: bool = False) -> str | None:
        """Exactly as in the article, without the punctuation around it. None if it is long or broken up."""
        document, source = self.document, self.document.source
        first, last = (
            source.chunk_of_token[document.places[start]],
            source.chunk_of_token[document.places[stop - 1]],
        )
        text = " ".join(source.chunks[first : last + 1])
        if (
            len(text) > LONGEST_EXAMPLE
            or _GLUED.search(text)
            or text not in source.lines[source.line_of_chunk[first]]
        ):
            return None
        trimmed = (_EXAMPLE_WITH_ITS_MARK if with_mark else _EXAMPLE).fullmatch(text)
        return trimmed[1] if trimmed else None

    def may_be_anothers(self, place: int) -> bool:
        """Whether words outside quote marks may still not be the writer's: a transcript, or an extract."""
        document = self.document
        line = int(document.lines[place])
        line_start = int(document.lines.searchsorted(line))
        sentence_start = self.around(place)[0]
        introduced = line_start and document.has("colon")[line_start - 1]
        announced = document.has("colon")[sentence_start:place].any()
        return bool(introduced or announced or _SPEAKER_LABEL.match(document.source.lines[line][:60]))
