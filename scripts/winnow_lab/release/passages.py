"""Whether the highlighted passages are the ones that matter."""

import random
from collections.abc import Sequence

import numpy as np

from winnow.article import Article
from winnow.checker import Checker
from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow.text.document import analyse
from winnow_lab.example import Example
from winnow_lab.release.figure import Figure, measured

SAMPLE = 400


def faithfulness(bundle: Bundle, test: Sequence[Example]) -> Figure:
    draw, checker = random.Random(0), Checker(bundle)
    examples, moves = [], []
    for example in draw.sample(list(test), min(SAMPLE, len(test))):
        article = example.article
        if not (breakdown := checker.check(text=article.text, title=article.title)["breakdown"]):
            continue
        marked = [passage["text"] for passage in breakdown["passages"]]
        toward, against = (bundle.manifest.classes.index(breakdown[side]) for side in ("toward", "against"))
        scores = [
            bundle.scores_of(_without(article, each)) for each in (marked, _as_long(article, marked, draw))
        ]
        examples.append(example)
        moves.append([abs(each[toward] - each[against] - breakdown["score"]) for each in scores])

    def ratio(weights: Array) -> float:
        highlighted, others = weights @ np.array(moves)
        return float(highlighted / others)

    name = "How many times further the score moves without the highlighted passages than without random ones"
    return measured(name, ratio, examples, ".1f")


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
