"""What the shipped model learns from: the training articles, spare ones, and writing that is not news."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow_lab.datasets.duplicates import duplicate_groups
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.release.sources import read, texts

SPARE_WEIGHT = 0.3  # Their labels are presumed, or their text is damaged.
MOST_PER_PUBLISHER = 100
SOUND_RATINGS = (None, "", "very-high", "high", "mostly-factual")


def assemble(data: Path) -> list[Example]:
    train = read(data, "articles/train")
    spare = _capped(_hard_negatives(data, train) + _health_claims(data))
    spare = _unrepeated(spare, train + read(data, "articles/test"))
    other_writing = [
        replace(example, label=NOT_NEWS)
        for example in read(data, "not-news/*")
        if example.columns["meta.kind"] != "non-english-news"
    ]
    return train + spare + other_writing


def _hard_negatives(data: Path, train: list[Example]) -> list[Example]:
    """Ordinary local, foreign and right-leaning news, which a model otherwise finds suspect."""
    labels = Counter((example.publisher, example.label == RELIABLE) for example in train)
    ordinary = [
        example
        for example in read(data, "spare/news-*")
        if example.columns.get("meta.mbfc_reporting") in SOUND_RATINGS
        and not labels[example.publisher, False]
    ]
    right_leaning = [
        example
        for example in read(data, "spare/allsides_baly")
        if example.label == "right" and labels[example.publisher, True] > labels[example.publisher, False]
    ]
    return [replace(example, label=RELIABLE) for example in ordinary + right_leaning]


def _health_claims(data: Path) -> list[Example]:
    """Mostly health sites, which the training articles lack. The source masks some words with @."""
    return [
        replace(example, article=replace(example.article, text=re.sub(r"(@ )+@", "", example.article.text)))
        for example in read(data, "spare/nela_gt_fragments")
        if example.label in (RELIABLE, UNRELIABLE)
    ]


def _capped(examples: list[Example]) -> list[Example]:
    taken: Counter[str | None] = Counter()
    chosen = []
    for example in examples:
        taken[example.publisher] += 1
        if example.publisher and taken[example.publisher] <= MOST_PER_PUBLISHER:
            chosen.append(replace(example, weight=SPARE_WEIGHT))
    return chosen


def _unrepeated(spare: list[Example], others: list[Example]) -> list[Example]:
    groups = duplicate_groups(texts(spare + others)).tolist()
    seen = set(groups[len(spare) :])
    return [example for example, group in zip(spare, groups, strict=False) if group not in seen]
