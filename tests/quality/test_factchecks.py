"""Claim matching and updates at full size. Run with `-s` to see the figures."""

import json
from itertools import chain, cycle, islice

import numpy as np
import pytest

from support.published import Publisher, add_encoder, feed, review
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.tables import read_table
from winnow_evidence.factchecks import FactChecks
from winnow_evidence.factchecks.matching import weights
from winnow_evidence.sites import SiteRatings
from winnow_lab.release.matching import material, refit


def imported(folder, files):
    add_encoder(folder)
    return material.collection(folder, files)


@pytest.fixture(scope="module")
def clef(data, tmp_path_factory):
    return imported(tmp_path_factory.mktemp("clef"), material.clef_files(data))


@pytest.fixture(scope="module", params=["snopes", pytest.param("all", marks=pytest.mark.refit)])
def loaded(request, data, tmp_path_factory):
    """Snopes has every cited check, and imports in a third of the time."""
    files = [
        file for file in material.published_files(data) if request.param in ("all", *file.name.split("-"))
    ]
    return imported(tmp_path_factory.mktemp(request.param), files)


def average_precision(matches, right):
    hits = np.array([match.id in right for match in matches])
    return (hits.cumsum() / np.arange(1, len(hits) + 1))[hits].sum() / len(right)


def test_lookups_on_the_clef_test_set(data, clef):
    found = [(clef.search(post.article.text).matches, post.right) for post in material.posts(data, "test")]
    mean = np.mean([average_precision(*one) for one in found])
    similar = [({match.id for match in some if match.kind == "similar"}, right) for some, right in found]
    right = np.mean([bool(ids & right) for ids, right in similar])
    wrong = np.mean([bool(ids - right) for ids, right in similar])
    print(
        f"\nOf {len(found)} posts: MAP@5 {mean:.4f}; similar: the right one {right:.1%}, another {wrong:.1%}"
    )
    assert (mean >= 0.96, right >= 0.7, wrong <= 0.06) == (True, True, True)


def matches(checks, article):
    return checks.for_page(None, article).matches


def test_pages_as_a_reader_gets_them(data, loaded):
    right = np.mean(
        [any(match.id in one.right for match in matches(loaded, one.article)) for one in material.cited(data)]
    )
    news = [one for name, some in material.ordinary(data).items() if "politics" not in name for one in some]
    matched = np.mean([bool(matches(loaded, one.article)) for one in news[::2]])
    print(f"\nShipped weights: {right:.1%} of cited articles, {matched:.2%} of ordinary news")
    assert (right >= 0.45, matched <= 0.005) == (True, True)


def test_a_claim_quoted_in_an_article_about_something_else(data, loaded):
    claims = [row.text("claim") for row in read_table(data / "factchecks/factchecks-snopes-2020.jsonl.gz")][
        ::90
    ]
    news = (one.article for one in material.ordinary(data)["technology, local and Nigerian"][::9])
    found = [
        any(
            match.claim == claim
            for match in matches(loaded, Article(f"{article.text}\n{claim}", article.title))
        )
        for claim, article in zip(claims, news, strict=False)
    ]
    print(f"\nQuoted at the end of another article: {np.mean(found):.1%} of {len(found)}")
    assert np.mean(found) >= 0.85


@pytest.mark.refit
def test_the_shipped_weights_are_those_that_fitting_gives(data, tmp_path):
    print("", *refit(data, tmp_path / "weights.json"), sep="\n")
    for name, model in json.loads((tmp_path / "weights.json").read_text()).items():
        assert model["weights"] == pytest.approx(weights.shipped()[name].weights, abs=0.5)


def test_updating_the_site_list_at_full_size(data, tmp_path, monkeypatch):
    lines = (data / "sites/sites-cred1.csv").read_bytes().splitlines(keepends=True)
    ratings = SiteRatings(tmp_path)
    with Publisher(b"".join(lines)) as publisher:
        monkeypatch.setenv("WINNOW_SITES_URL", publisher.url)
        ratings.update()
        assert "has not changed" in str(ratings.update())
        publisher.body = b"".join(lines[:133])
        with pytest.raises(WinnowError, match="has only 132 ratings"):
            ratings.update()
    assert ratings.status()["count"] > 2_600


@pytest.mark.refit
def test_updating_the_feed_at_full_size(data, tmp_path, monkeypatch):
    english = [row.text("claim") for file in data.glob("factchecks/*.gz") for row in read_table(file)]
    spanish = (row.text("text") for row in read_table(data / "other-languages/spanish.jsonl.gz"))
    others = [sentence for text in spanish for sentence in text.split(". ") if 60 < len(sentence) < 300]
    claims = islice(chain(english, cycle(others)), 94_000)
    reviews = [
        review(claim, url=f"https://plumbline.example/{number}") for number, claim in enumerate(claims)
    ]
    add_encoder(tmp_path)
    checks, usable = FactChecks(tmp_path), []

    def look_once_indexing_starts(step, done, total):
        if step == "Indexing" and not usable:
            usable.append(checks.search(english[700]).matches[0])

    with Publisher(feed(reviews)) as publisher:
        monkeypatch.setenv("WINNOW_FACTCHECKS_URL", publisher.url)
        checks.update(look_once_indexing_starts)
        assert (usable[0].kind, checks.status()["count"] > 93_900) == ("similar", True)
        publisher.body = feed(reviews[1000:])
        assert "0 of them new" in str(report := checks.update())
        assert report.removed == 1000
