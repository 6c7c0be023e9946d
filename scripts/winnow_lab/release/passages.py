"""Fits the weights that favour slanted passages, and measures whether passages are the ones that matter."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from winnow.article import Article
from winnow.explanation.breakdown import Explainer
from winnow.explanation.shape import Breakdown
from winnow.judging import judge
from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow.model.manifest import SATIRE, UNRELIABLE
from winnow.model.sentences import SentenceModel
from winnow.page import Page
from winnow.text.document import analyse
from winnow_lab.example import Example
from winnow_lab.release.figure import Figure, measured
from winnow_lab.release.sentences import fit
from winnow_lab.release.sources import records

SAMPLE = 400
FOLDS = 5
C = 3.0


@dataclass(frozen=True)
class Marked:
    """An article of `propaganda_spans`. `whole` opens with the title, and the spans are offsets into it."""

    article: Article
    whole: str
    spans: list[tuple[int, int]]

    def touches(self, passage: str) -> bool:
        start = self.whole.find(passage)
        return any(first < start + len(passage) and start < last for first, last in self.spans)


def refit(data: Path, out: Path) -> Iterable[str]:
    """Writes the weights to the file `out`."""
    marked = read_marked(data)
    _fit(marked).save(out)
    touching, by_chance, moves = out_of_fold(Bundle.load(), marked)
    yield f"Passages of warned articles that touch a marked span, out of fold: {touching:.1%}"
    yield f"Their sentences that do: {by_chance:.1%}"
    yield f"The passages move the score {moves:.1f} times as far as random ones"


def read_marked(data: Path) -> list[Marked]:
    return [
        Marked(
            Article(row["text"].removeprefix(row["title"]).strip(), row["title"]),
            row["text"],
            [(span["start"], span["end"]) for span in row["spans"]],
        )
        for row in records(data, "sentences/propaganda_spans")
    ]


def out_of_fold(bundle: Bundle, marked: Sequence[Marked]) -> tuple[float, float, float]:
    """On warned articles: the shares of passages and of sentences that touch a span, and `faithfulness`."""
    draw = random.Random(0)
    touching, by_chance, moves = [], [], []
    for fold in range(FOLDS):
        explainer = Explainer(
            bundle, _fit([each for place, each in enumerate(marked) if place % FOLDS != fold])
        )
        for each in marked[fold::FOLDS]:
            [judgement] = judge(bundle, [Page(each.article)])
            if judgement.verdict in (UNRELIABLE, SATIRE) and (found := explainer.breakdown(judgement)):
                touching += [each.touches(passage["text"]) for passage in found["passages"]]
                by_chance += [each.touches(sentence) for sentence in analyse(each.article).sentences()]
                moves.append(_moves(bundle, each.article, found, draw))
    highlighted, others = np.sum(moves, axis=0)
    return float(np.mean(touching)), float(np.mean(by_chance)), float(highlighted / others)


def faithfulness(bundle: Bundle, test: Sequence[Example]) -> Figure:
    draw, explainer = random.Random(0), Explainer(bundle)
    examples, moves = [], []
    for example in draw.sample(list(test), min(SAMPLE, len(test))):
        [judgement] = judge(bundle, [Page(example.article)])
        if found := explainer.breakdown(judgement):
            examples.append(example)
            moves.append(_moves(bundle, example.article, found, draw))

    def ratio(weights: Array) -> float:
        highlighted, others = weights @ np.array(moves)
        return float(highlighted / others)

    name = "How many times further the score moves without the highlighted passages than without random ones"
    return measured(name, ratio, examples, ".1f")


def _fit(marked: Sequence[Marked]) -> SentenceModel:
    documents = [analyse(each.article) for each in marked]
    labels = [
        each.touches(sentence)
        for each, document in zip(marked, documents, strict=True)
        for sentence in document.sentences()
    ]
    return fit(documents, np.array(labels), in_context=False, c=C)


def _moves(bundle: Bundle, article: Article, found: Breakdown, draw: random.Random) -> list[float]:
    """How far the score moves without the passages, and without as much random text."""
    shown = [passage["text"] for passage in found["passages"]]
    toward, against = map(bundle.manifest.classes.index, (found["toward"], found["against"]))
    scores = [bundle.scores_of(_without(article, each)) for each in (shown, _as_long(article, shown, draw))]
    return [abs(each[toward] - each[against] - found["score"]) for each in scores]


def _as_long(article: Article, marked: list[str], draw: random.Random) -> list[str]:
    """Random sentences, the last one cut short, with as many characters as the marked ones."""
    sentences = analyse(article).sentences()
    chosen, left = [], sum(map(len, marked))
    for sentence in draw.sample(sentences, len(sentences)):
        if left > 0:
            chosen.append(sentence[:left])
            left -= len(sentence)
    return chosen


def _without(article: Article, passages: list[str]) -> Article:
    title, text = article.title, article.text
    for passage in passages:
        if passage in title:
            title = title.replace(passage, "", 1)
        else:
            text = text.replace(passage, "", 1)
    return Article(text, title)
