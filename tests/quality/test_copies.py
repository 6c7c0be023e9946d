"""Flags follow real articles to their copies, and to little else."""

import random

import pytest

from support.flags import add, installation
from winnow.article import Article
from winnow.files.tables import read_table
from winnow_evidence.flags.matching import matched_flags

SAMPLE = 2000


@pytest.fixture(scope="module")
def articles(data):
    rows = [row.cells for row in read_table(data / "articles" / "train.jsonl.gz")]
    return random.Random(0).sample(rows, 2 * SAMPLE)


@pytest.fixture(scope="module")
def store(articles, tmp_path_factory):
    store = installation(tmp_path_factory.mktemp("home"))
    for number, article in enumerate(articles[:SAMPLE]):
        add(store, f"https://flagged.example/{number}", text=article["text"], rating="false")
    return store


def found(store, text):
    return [flag.url for flag in matched_flags(store, "https://copy.example", Article(text))]


def test_reworked_copies_are_found(store, articles):
    """A copy loses its last tenth, gains as much of another article, and has every 50th word changed."""
    hits = 0
    for number, (article, other) in enumerate(zip(articles[:SAMPLE], articles[SAMPLE:], strict=True)):
        words = [
            "changed" if place % 50 == 49 else word for place, word in enumerate(article["text"].split())
        ]
        tenth = len(words) // 10
        copy = " ".join(other["text"].split()[:tenth] + words[:-tenth])
        hits += f"https://flagged.example/{number}" in found(store, copy)
    print(f"Copies found: {hits} of {SAMPLE}")
    assert hits >= 0.99 * SAMPLE


def test_other_articles_are_not(store, articles):
    """Six of them are a flagged article that the corpus holds twice."""
    matched = sum(bool(found(store, article["text"])) for article in articles[SAMPLE:])
    print(f"Other articles matched: {matched} of {SAMPLE}")
    assert matched <= 6
