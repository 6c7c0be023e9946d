"""What the shipped model learns from: the training articles, hard negatives, and writing that is not news."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from winnow.model.manifest import RELIABLE
from winnow_lab.datasets.duplicates import duplicate_groups
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.shipping.sources import read, texts

SPARE_WEIGHT = 0.5  # Their labels are presumed.
MOST_PER_PUBLISHER = 100
SOUND_RATINGS = (None, "", "very-high", "high", "mostly-factual")


def assemble(data: Path) -> list[Example]:
    train = read(data, "articles/train")
    spare = _unrepeated(_hard_negatives(data, train), train + read(data, "articles/test"))
    other_writing = [
        replace(example, label=NOT_NEWS)
        for example in read(data, "not-news/*")
        if example.columns["meta.kind"] != "non-english-news"
    ]
    return train + spare + other_writing


def _hard_negatives(data: Path, train: list[Example]) -> list[Example]:
    """Ordinary local, foreign and right-leaning news, which a model otherwise finds strange and so suspect."""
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
    taken: Counter[str | None] = Counter()
    chosen = []
    for example in ordinary + right_leaning:
        taken[example.publisher] += 1
        if example.publisher and taken[example.publisher] <= MOST_PER_PUBLISHER:
            chosen.append(replace(example, label=RELIABLE, weight=SPARE_WEIGHT))
    return chosen


def _unrepeated(spare: list[Example], others: list[Example]) -> list[Example]:
    groups = duplicate_groups(texts(spare + others)).tolist()
    seen = set(groups[len(spare) :])
    return [example for example, group in zip(spare, groups, strict=False) if group not in seen]
