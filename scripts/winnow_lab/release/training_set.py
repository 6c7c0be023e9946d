"""What the shipped model learns from: the training articles, spare ones, and writing that is not news."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from winnow.files.tables import read_table
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE
from winnow_lab.datasets.duplicates import duplicate_groups
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.release.sources import read, texts

SPARE_WEIGHT = 0.3  # Their labels are presumed, or their text is damaged.
SOFT_NEWS_WEIGHT = 0.8
FEWEST_WORDS = 60
SOUND_RATINGS = (None, "", "very-high", "high", "mostly-factual")
SOUND_SCORE, POOR_SCORE = 0.65, 0.3  # in the ratings of Lin et al.
MOST_OF_A_SITE = 0.9
# Model-labelled, as their ratings don't show it.
NO_NEWSROOMS = ("wikipedia.org", "medium.com", "hollywoodlife.com")
SPOOFS = ("adobochronicles.com",)


def assemble(data: Path) -> list[Example]:
    train = read(data, "articles/train")
    sites = Sites.of(train, data)
    spare = [
        *_capped(_ordinary_news(data, sites), 100),
        *_capped(_right_leaning(data, sites), 100),
        *_capped(_health_sites(data), 100),
        *_capped(_soft_news(data, sites, "fakenewsnet_gossipcop", "real"), 40, SOFT_NEWS_WEIGHT),
        *_capped(_soft_news(data, sites, "fakehealth", "HealthStory"), 40, SOFT_NEWS_WEIGHT),
        *_capped(_scrapes(data, sites), 100),
        *_capped(_all_as(SATIRE, data, "satire_2021"), 150),
        *_capped(_all_as(SATIRE, data, "satire_extra"), 150),
        *_capped(_all_as(RELIABLE, data, "factcheck_articles"), 150),
        *_capped(_all_as(RELIABLE, data, "editorials"), 150),
    ]
    other_writing = [
        replace(example, label=NOT_NEWS)
        for example in read(data, "not-news/*")
        if example.columns["meta.kind"] != "non-english-news"
    ]
    return train + _unrepeated(spare, train + read(data, "articles/test")) + other_writing


@dataclass(frozen=True)
class Sites:
    """What is known of each publisher. It gives spare rows their labels, and is never an input."""

    labels: dict[str | None, Counter[str]]  # of its training articles
    scores: dict[str | None, float]

    @staticmethod
    def of(train: list[Example], data: Path) -> Sites:
        labels: dict[str | None, Counter[str]] = defaultdict(Counter)
        for example in train:
            labels[example.publisher][example.label] += 1
        ratings = read_table(data / "sites" / "sites-lin2023.csv", ["domain", "pc1"])
        return Sites(labels, {row.text("domain"): float(row.text("pc1")) for row in ratings})

    def label(self, publisher: str | None) -> str | None:
        if labels := self.labels[publisher]:
            [(label, count)] = labels.most_common(1)
            return label if count >= MOST_OF_A_SITE * labels.total() else None
        score = self.scores.get(publisher)
        if score is None or POOR_SCORE < score < SOUND_SCORE:
            return None
        return RELIABLE if score >= SOUND_SCORE else UNRELIABLE


def _ordinary_news(data: Path, sites: Sites) -> Iterator[Example]:
    """Local and foreign news, which a model otherwise finds suspect."""
    for example in read(data, "spare/news-*"):
        is_sound = example.columns.get("meta.mbfc_reporting") in SOUND_RATINGS
        if is_sound and sites.labels[example.publisher].keys() <= {RELIABLE}:
            yield replace(example, label=RELIABLE)


def _right_leaning(data: Path, sites: Sites) -> Iterator[Example]:
    for example in read(data, "spare/allsides_baly"):
        is_known = bool(sites.labels[example.publisher])
        if example.label == "right" and is_known and sites.label(example.publisher) == RELIABLE:
            yield replace(example, label=RELIABLE)


def _health_sites(data: Path) -> Iterator[Example]:
    """Most are poor ones, which the training articles lack. The source masks some words with @."""
    for example in read(data, "spare/nela_gt_fragments"):
        label = SATIRE if example.publisher in SPOOFS else example.label
        if label in (RELIABLE, UNRELIABLE, SATIRE):
            article = replace(example.article, text=re.sub(r"(@ )+@", "", example.article.text))
            yield replace(example, article=article, label=label)


def _soft_news(data: Path, sites: Sites, collection: str, label: str) -> Iterator[Example]:
    """Sound outlets on celebrities or health, whose lighter manner a model otherwise takes for satire."""
    for example in read(data, f"spare/{collection}"):
        is_sound = sites.label(example.publisher) == RELIABLE and example.publisher not in NO_NEWSROOMS
        if is_sound and example.label == label:
            yield replace(example, label=RELIABLE)


def _scrapes(data: Path, sites: Sites) -> Iterator[Example]:
    for example in read(data, "spare/scrapes_2020"):
        may_be_satire = example.label == "fake" and not sites.labels[example.publisher]
        if (label := sites.label(example.publisher)) and not may_be_satire:
            yield replace(example, label=label)


def _all_as(label: str, data: Path, collection: str) -> list[Example]:
    return [replace(example, label=label) for example in read(data, f"spare/{collection}")]


def _capped(
    examples: Iterable[Example], most_per_publisher: int, weight: float = SPARE_WEIGHT
) -> Iterator[Example]:
    taken: Counter[str] = Counter()
    for example in examples:
        if example.publisher and len(example.article.text.split()) >= FEWEST_WORDS:
            taken[example.publisher] += 1
            if taken[example.publisher] <= most_per_publisher:
                yield replace(example, weight=weight)


def _unrepeated(spare: list[Example], others: list[Example]) -> list[Example]:
    groups = duplicate_groups(texts(spare + others)).tolist()
    first_of_group = dict(zip(reversed(groups[: len(spare)]), reversed(spare), strict=True))
    for group in groups[len(spare) :]:
        first_of_group.pop(group, None)
    return list(reversed(first_of_group.values()))
