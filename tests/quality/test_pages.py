import pytest

from winnow.extraction import extract
from winnow.gates.page import shipped_gate
from winnow_lab.release.pages.gate import fit, gather_examples, judged_out_of_fold
from winnow_lab.release.pages.overlap import shingle_f1
from winnow_lab.release.pages.saved import read_pages

NOT_ARTICLES = ("product", "service", "listing", "collection", "forum")


def share(answers):
    return sum(answers) / len(answers)


@pytest.fixture(scope="module")
def news(data):
    return [(page, extract(page.html, page.url)) for page in read_pages(data / "pages" / "articles")]


@pytest.fixture(scope="module")
def examples(data):
    return gather_examples(data)


@pytest.fixture(scope="module")
def judged(examples):
    return judged_out_of_fold(examples)


def test_extraction_matches_the_true_text(news):
    assert shingle_f1((page.body, found.article.text) for page, found in news) >= 0.978


def test_news_pages_give_a_headline_and_a_date(news):
    assert all(found.article.title for _, found in news)
    assert share([found.date is not None for _, found in news]) >= 0.94


def test_news_from_unseen_sites_is_judged(judged):
    assert share(judged["news", False]) >= 0.97
    assert share(judged["news", True]) >= 0.93
    assert share(judged["plain", False]) >= 0.98


def test_other_pages_from_unseen_sites_are_skipped(judged):
    assert share([answer for kind in NOT_ARTICLES for answer in judged[kind, False]]) <= 0.055
    assert share(judged["front", False]) <= 0.04


def test_the_shipped_weights_are_fitted_to_todays_extractor(examples):
    assert shipped_gate().weights == pytest.approx(fit(examples).weights, abs=0.1)


def test_extraction_holds_on_layouts_that_no_rule_was_written_for(data):
    pages = read_pages(data / "pages" / "layouts")
    assert shingle_f1((page.body, extract(page.html, page.url).article.text) for page in pages) >= 0.97
