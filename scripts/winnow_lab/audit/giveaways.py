"""Words, pairs of words and signs that nearly settle the label by themselves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from winnow.model.arrays import Array
from winnow_lab.audit.flaw import Flaw, percent
from winnow_lab.example import Example

SAMPLE = 1500  # Articles in which terms are sought; those found are then counted in all.
READ_CHARS = 20_000
COMMON = 0.1  # A giveaway is in this share of its label's articles,
LOPSIDED = 20  # and so many times rarer in the others,
CHANCE = 1e-6  # and luck does not explain that.
PLAIN_WORD = 0.3  # Short of this share, an ordinary word marks a topic or a length rather than a source.
NEW_ROWS = 0.3  # A term that marks the same articles as a stronger one is not worth a line.
MOST_PER_LABEL = 3

_ORDINARY = re.compile(r"[a-z]+(?:['’][a-z]+)?")


def giveaway_terms(examples: Sequence[Example], labels: pd.Series) -> list[Flaw]:
    return sorted(_giveaways(examples, labels), key=lambda flaw: -flaw.evidence["inside"])


def _giveaways(examples: Sequence[Example], labels: pd.Series) -> Iterator[Flaw]:
    sample = labels.sample(frac=1, random_state=0).groupby(labels).head(SAMPLE // labels.nunique())
    terms = [_terms(_text(examples[row])) for row in sample.index]
    everywhere = Counter(chain.from_iterable(terms))
    for label in labels.unique():
        own = [each for each, its in zip(terms, sample, strict=True) if its == label]
        rows = (labels == label).to_numpy()
        for term in _suspects(own, everywhere, len(sample)):
            has = _containing(term, examples)
            if _gives_away(has[rows].sum(), rows.sum(), has.sum(), len(rows)):
                inside, outside, right = has[rows].mean(), has[~rows].mean(), (has == rows).mean()
                rule = f" That rule alone is right for {percent(right)} of rows." if inside > 0.8 else ""
                yield Flaw(
                    "giveaway-term",
                    f'"{term}" is in {percent(inside)} of the {label} articles '
                    f"and {percent(outside)} of the others.{rule}",
                    "If such a term marks the source rather than the writing, remove it from the texts.",
                    {"term": term, "label": label, "inside": inside, "outside": outside, "accuracy": right},
                )


def _text(example: Example) -> str:
    text = example.article.text
    ends = text if len(text) < READ_CHARS else f"{text[: READ_CHARS // 2]}\n{text[-READ_CHARS // 2 :]}"
    return f"{example.article.title}\n{ends}"


def _terms(text: str) -> set[str]:
    """Letter case and brackets are kept: a source's habits show in them."""
    words = [chunk.strip(".,;:!?\"'“”‘’") for chunk in text.split()]
    pairs = (f"{first} {second}" for first, second in pairwise(words) if first and second)
    signs = (sign for sign in set(text) if not (sign.isalnum() or sign.isspace()))
    return {*words, *pairs, *signs} - {""}


def _suspects(own: list[set[str]], everywhere: Counter[str], size: int) -> list[str]:
    inside = Counter(chain.from_iterable(own))
    telling = [term for term, count in inside.items() if _gives_away(count, len(own), everywhere[term], size)]
    telling = [
        term for term in telling if not _ORDINARY.fullmatch(term) or inside[term] >= PLAIN_WORD * len(own)
    ]
    # Of terms that are about as good, the one with fewer words is the cause.
    telling.sort(
        key=lambda term: (
            (everywhere[term] - 2 * inside[term]) * (0.95 if " " in term else 1),
            -len(term),
            term,
        )
    )
    chosen: list[str] = []
    for term in telling:
        unexplained = sum(term in terms and terms.isdisjoint(chosen) for terms in own)
        if unexplained >= NEW_ROWS * inside[term]:
            chosen.append(term)
        if len(chosen) == MOST_PER_LABEL:
            break
    return chosen


def _gives_away(inside: int, label_size: int, anywhere: int, size: int) -> bool:
    share = inside / label_size
    return bool(
        share >= COMMON
        and (anywhere - inside) * LOPSIDED <= share * (size - label_size)
        and inside >= 5
        and hypergeom.sf(inside - 1, size, label_size, anywhere) < CHANCE
    )


def _containing(term: str, examples: Sequence[Example]) -> Array:
    words = term.split()
    start, end = (
        edge if sign.isalnum() else "" for edge, sign in ((r"(?<!\w)", term[0]), (r"(?!\w)", term[-1]))
    )
    pattern = re.compile(start + r"\W{1,9}".join(map(re.escape, words)) + end)
    return np.array(
        [all(word in text for word in words) and bool(pattern.search(text)) for text in map(_text, examples)]
    )
