"""Claim matching on real checks. Run with `-s` to see the figures and the refitted weights."""

from contextlib import contextmanager
from functools import lru_cache
from types import SimpleNamespace

import numpy as np
import pytest

from support.claim_matching import Judged, average_precision, fit_matching, fit_ranking, out_of_fold
from support.published import add_encoder
from winnow.article import Article
from winnow.files.tables import read_table
from winnow_evidence.addresses import host_of
from winnow_evidence.factchecks import FactChecks, matching, ranking
from winnow_evidence.factchecks.words import without_markup


def rows(path):
    return [row.cells for row in read_table(path)]


def imported(home, paths):
    add_encoder(home)
    checks = FactChecks(home)
    assert checks.import_files(paths).left_out == 0
    return checks


@contextmanager
def tools(checks):
    with checks._database.read() as db:
        finder = checks._finder(db)
        remembering = SimpleNamespace(encode=lru_cache(10_000)(finder.encoder.encode))  # Candidates recur.
        yield finder.index, remembering, finder.fetch


@pytest.fixture(scope="module")
def clef(data, tmp_path_factory):
    return imported(
        tmp_path_factory.mktemp("clef"), [data / "claim-matching/clef2020/verified_claims.docs.tsv"]
    )


def posts(data, part):
    """Each post, with the ids of the claims that it repeats."""
    folder, right = data / "claim-matching/clef2020" / part, {}
    for line in (folder / "tweet-vclaim-pairs.qrels").read_text().splitlines():
        post, _, claim, _ = line.split()
        right.setdefault(post, set()).add(claim)
    table = read_table(folder / "tweets.queries.tsv", ["tweet_content"])
    return [
        (row.text("tweet_content"), right[post]) for row in table if (post := row.text("column_1")) in right
    ]


def test_search_on_the_clef_test_set(data, clef):
    scores = [
        average_precision([match.id for match in clef.search(text).matches], right)
        for text, right in posts(data, "test")
    ]
    print(f"\nMAP@5 {np.mean(scores):.4f} on {len(scores)} posts")
    assert np.mean(scores) >= 0.96


@pytest.mark.refit
def test_the_ranking_weights_are_those_that_train_and_dev_give(data, clef):
    tuning = posts(data, "train") + posts(data, "dev")
    with tools(clef) as parts:
        found = [ranking.candidates(without_markup(text), *parts) for text, _ in tuning]
    features = np.array([[closeness for _, closeness in some] for some in found], float)
    right = np.array(
        [[check.id in ids for check, _ in some] for some, (_, ids) in zip(found, tuning, strict=True)]
    )
    weights = fit_ranking(features, right)
    print(f"\nranking.WEIGHTS {weights.round(1)}")
    assert weights == pytest.approx(ranking.WEIGHTS, abs=1)


@pytest.fixture(scope="module")
def everything(data, tmp_path_factory):
    return imported(tmp_path_factory.mktemp("all"), sorted((data / "factchecks").iterdir()))


@pytest.fixture(scope="module", params=["snopes", pytest.param("all", marks=pytest.mark.refit)])
def loaded(request, data, tmp_path_factory):
    """Snopes has every cited check, and imports in a third of the time."""
    if request.param == "all":
        return request.getfixturevalue("everything")
    return imported(tmp_path_factory.mktemp("snopes"), sorted((data / "factchecks").glob("*snopes*")))


@pytest.fixture(scope="module")
def cited(data):
    pairs = rows(data / "claim-matching/article-to-factcheck.jsonl.gz")
    return [pair for pair in pairs if "right" in pair.get("alignment", []) and pair["factcheck_ids"]]


@pytest.fixture(scope="module")
def ordinary(data):
    names = ("technews2025", "localcrashes", "nigeria")
    return [row for name in names for row in rows(data / f"spare/news-{name}.jsonl.gz")]


def article(row):
    return Article(row["text"], row["title"] or "")


def matches(checks, row):
    return checks.for_page(None, article(row))["matches"]


@pytest.mark.refit
def test_pages_on_sites_that_the_weights_never_saw(everything, cited, ordinary):
    articles = []
    with tools(everything) as parts:
        for row in cited + ordinary:
            found, ids = (
                matching.candidates(matching.passages_of(article(row)), *parts),
                row.get("factcheck_ids"),
            )
            articles.append(
                Judged(
                    site=row.get("publisher") or host_of(row["url"] or "") or "",
                    signs=np.array([one.signs for one in found]).reshape(-1, len(matching.WEIGHTS)),
                    verbatim=np.array([one.verbatim for one in found]),
                    right=np.array([one.check.id in ids for one in found], bool) if ids else None,
                )
            )
    right, false = out_of_fold(articles)
    weights, threshold = fit_matching(articles)
    print(f"\nOut of fold: {right:.1%} of {len(cited)} cited, {false:.1%} of {len(ordinary)} ordinary")
    print(f"matching.WEIGHTS {weights.round(2)}, THRESHOLD {threshold:.2f}")
    assert right >= 0.63
    assert false <= 0.013
    assert (*weights, threshold) == pytest.approx((*matching.WEIGHTS, matching.THRESHOLD), abs=0.7)


def test_pages_as_a_reader_gets_them(data, loaded, cited):
    right = np.mean(
        [any(match["id"] in row["factcheck_ids"] for match in matches(loaded, row)) for row in cited]
    )
    names = ("allsides2025", "realtimeqa", "feeds2026")
    american = [row for name in names for row in rows(data / f"spare/news-{name}.jsonl.gz")]
    matched = np.mean([bool(matches(loaded, row)) for row in american])
    print(f"\nShipped weights: {right:.1%} of cited, {matched:.1%} of {len(american)} US news")
    assert right >= 0.61
    assert matched <= 0.05


def test_ordinary_news_rarely_gets_a_match(loaded, ordinary):
    assert np.mean([bool(matches(loaded, row)) for row in ordinary[::4]]) <= 0.02


def test_a_claim_quoted_in_an_article_about_something_else(data, loaded, ordinary):
    claims = [row["claim"] for row in rows(data / "factchecks/factchecks-snopes-2020.jsonl.gz")[::90]]
    found = [
        any(match["claim"] == claim for match in matches(loaded, row | {"text": f"{row['text']}\n{claim}"}))
        for claim, row in zip(claims, ordinary[::9], strict=False)
    ]
    print(f"\nQuoted at the end of another article: {np.mean(found):.1%} of {len(found)}")
    assert np.mean(found) >= 0.92
