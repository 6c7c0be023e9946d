"""The tallies of a document that features are computed from."""

from math import nan, sqrt

import numpy as np

from winnow.text.document import Document
from winnow.text.keys import Keys, Mask
from winnow.text.marks import COLUMN
from winnow.text.tokens import AMOUNTS

BLOCK = 512  # tokens: a larger product wakes BLAS's threads, which stall on a busy machine
DIVERSITY_WINDOW = 200
LINSEAR_WINDOW = 100
NEGATION_REACH = 3
VADER_NEGATION, VADER_ALPHA = -0.74, 15
_TALLIED = (*COLUMN, *AMOUNTS)


class Tally(dict[str, float]):
    """Marks counted and amounts summed over some of a document's tokens."""

    def __init__(self, table: np.ndarray) -> None:
        super().__init__(zip(_TALLIED, table.tolist(), strict=True))
        self.words = max(self["word"], 1)

    def rate(self, name: str, *others: str) -> float:
        """Per 100 words."""
        count = self[name]
        for other in others:
            count += self[other]
        return 100 * count / self.words


class Tallies:
    """`body` is all of the text; `voice` leaves out quotations, so that quoting a hoax does not convict."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._body = body = ~document.headline
        self._voice = document.voice
        self._words = (document.has("word") & body).nonzero()[0]
        table = np.hstack([document.marks.view(np.uint8), document.amounts], dtype=np.float32)
        parts = np.array([body, self._voice, document.headline], np.float32)
        blocks = (slice(start, start + BLOCK) for start in range(0, len(body), BLOCK))
        totals = sum((parts[:, each] @ table[each] for each in blocks), np.zeros((len(parts), len(_TALLIED))))
        self.body, self.voice, self.headline = map(Tally, totals)

        self._sentence_of_word = document.sentence[self._words]
        lengths = np.bincount(self._sentence_of_word)
        self.sentence_lengths = lengths[lengths > 0] if len(lengths) else np.ones(1, np.intp)
        self.sentences = len(self.sentence_lengths)
        self.paragraphs = max(_runs(document.lines[self._words]), 1)
        self.tokens = int(np.count_nonzero(body))
        self.types = _distinct(document.keys[self._words])
        self.words_per_sentence = self.body.words / self.sentences
        self.letters_per_word = self.body["letters"] / self.body.words
        self.syllables_per_word = self.body["syllables"] / self.body.words

    def diversity(self) -> float:
        """Distinct words as a share of the opening, since a whole text's share falls with its length."""
        opening = self._document.keys[self._words[:DIVERSITY_WINDOW]]
        return _distinct(opening) / max(len(opening), 1)

    def sentence_variation(self) -> float:
        lengths = self.sentence_lengths
        variance = (self.sentences * int(lengths @ lengths) - int(lengths.sum()) ** 2) / self.sentences**2
        return sqrt(variance) / self.words_per_sentence

    def linsear_write(self) -> float:
        sample = self._words[:LINSEAR_WINDOW]
        points = len(sample) + 2 * np.count_nonzero(self._document.has("polysyllable")[sample])
        grade = float(points / max(_runs(self._sentence_of_word[:LINSEAR_WINDOW]), 1))
        return grade / 2 if grade > 20 else grade / 2 - 1

    def vader(self) -> float:
        """VADER's compound score from its lexicon and its negation rule, averaged over sentences."""
        document = self._document
        negations = document.has("negation").cumsum()
        negated = np.zeros(len(negations), bool)
        negated[NEGATION_REACH + 1 :] = negations[NEGATION_REACH:-1] > negations[: -NEGATION_REACH - 1]
        valence = (
            document.amounts[:, AMOUNTS.index("vader")] * np.where(negated, VADER_NEGATION, 1) * self._voice
        )
        sums = np.bincount(document.sentence, valence)
        return float((sums / np.sqrt(sums**2 + VADER_ALPHA)).sum() / self.sentences)

    def name_rate(self) -> float:
        names = self._document.names
        return self._rate(names[1:] & ~names[:-1] & self._voice[1:])

    def quotation_rate(self) -> float:
        quoted = self._document.quoted & ~self._document.headline
        return self._rate(quoted[1:] & ~quoted[:-1])

    def attributed_quotes(self) -> float:
        """The share of sentences that hold both a quotation and a reporting verb."""
        document, size = self._document, len(self._voice)
        quotes = np.bincount(document.sentence, document.quoted, size)
        verbs = np.bincount(document.sentence, document.has("reporting") & self._voice, size)
        return float(100 * np.count_nonzero(quotes * verbs) / self.sentences)

    def title_similarity(self) -> float:
        """The cosine between the content words of headline and body."""
        document = self._document
        content = document.has("word") & ~document.has("stop")
        title, body = (np.sort(document.keys[content & part]) for part in (document.headline, self._body))
        lengths = sqrt(_equal_pairs(title, title) * _equal_pairs(body, body))
        return _equal_pairs(title, body) / lengths if lengths else nan

    def _rate(self, tokens: Mask) -> float:
        return float(100 * np.count_nonzero(tokens) / self.body.words)


def _distinct(values: np.ndarray) -> int:
    """Several times as fast as `np.unique`."""
    return _runs(np.sort(values))


def _runs(values: np.ndarray) -> int:
    return int(np.count_nonzero(values[1:] != values[:-1])) + (len(values) > 0)


def _equal_pairs(keys: Keys, ordered: Keys) -> int:
    """The dot product of their counts of each key."""
    return int((ordered.searchsorted(keys, "right") - ordered.searchsorted(keys)).sum())
