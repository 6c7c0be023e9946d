from dataclasses import replace

import numpy as np
import pytest

from support.papers import write_originals, write_samples
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.features.table import FEATURES
from winnow_lab.example import Example
from winnow_lab.papers import leaks, rezaei, sources
from winnow_lab.papers.confake_features import PAPER_FEATURES
from winnow_lab.papers.speakers import attributes, group_of


@pytest.fixture
def samples(tmp_path):
    return write_samples(tmp_path / "samples")


@pytest.fixture
def originals(tmp_path):
    return write_originals(tmp_path / "originals")


@pytest.mark.parametrize("source", [sources.ISOT, sources.MCINTIRE, sources.WELFAKE], ids=str)
def test_the_authors_article_files_read_like_the_samples(source, samples, originals):
    ours, theirs = (
        {example.article: example.label for example in sources.read_articles(folder, source)}
        for folder in (samples, originals)
    )
    assert ours == theirs
    assert len(ours) == 60
    assert all(("(Reuters)" in article.text) == (label == "reliable") for article, label in ours.items())


@pytest.mark.parametrize("source", [sources.LIAR, sources.LIAR_PLUS], ids=str)
def test_the_authors_claim_files_read_like_the_samples(source, samples, originals):
    ours, theirs = (sources.read_claims(folder, source) for folder in (samples, originals))
    assert [(each.article, each.label) for each in ours] == [(each.article, each.label) for each in theirs]
    np.testing.assert_array_equal(attributes(ours, "given"), attributes(theirs, "given"))
    if source is sources.LIAR_PLUS:
        assert [each.article for each in rezaei.rulings(ours)] == [
            each.article for each in rezaei.rulings(theirs)
        ]


def test_the_whole_set_is_preferred_but_never_half_of_it(samples):
    write_originals(samples)
    assert [path.name for path in sources.ISOT.files(samples)] == ["True.csv", "Fake.csv"]
    next(samples.rglob("Fake.csv")).unlink()
    assert [path.name for path in sources.ISOT.files(samples)] == ["isot_sample.jsonl"]


def test_another_file_under_liars_name_is_refused(originals):
    (originals / "liar_dataset" / "valid.tsv").write_text("sentence\tlabel\nA fine film.\t1\n")
    with pytest.raises(WinnowError, match=r"Row 1 of .*valid\.tsv has no PolitiFact rating"):
        sources.read_claims(originals, sources.LIAR)


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("DUNWICK/CALDER (Reuters) - The board met.", "The board met."),
        ("(Reuters) - The board met, it told REUTERS.", "The board met, it told ."),
        ("The board met. " * 10 + "(Reuters)", "The board met. " * 10),
    ],
)
def test_the_agency_is_taken_out(text, mended):
    assert leaks.without_reuters(Example(Article(text, "Reuters poll"), "x")).article == Article(
        mended, " poll"
    )


@pytest.mark.parametrize("label", rezaei.LEVELS)
def test_a_stated_verdict_is_taken_out(label):
    ruling = Example(Article("The ferry sailed. The fare rose.", "Is it true?"), label)
    assert leaks.with_verdict(ruling) != ruling
    assert leaks.without_verdicts(leaks.with_verdict(ruling)) == ruling


def test_ratings_merge_into_five_classes_and_two():
    ratings = ("true", "mostly-true", "half-true", "barely-true", "false", "pants-fire")
    five = rezaei.rulings(
        [Example(Article("Claim"), each, columns={"justification": "Why"}) for each in ratings]
    )
    assert [example.label for example in five] == [*rezaei.LEVELS, "false"]
    assert five[0].article == Article(title="Claim", text="Why")
    assert [example.label for example in rezaei.in_two_classes(five)] == ["reliable"] * 2 + ["unreliable"] * 3


def test_cost_per_example():
    truth = ["true", "true", "false", "half-true"]
    assert rezaei.cost_per_example(truth, truth) == 0
    predicted = ["false", "mostly-true", "half-true", "half-true"]
    assert rezaei.cost_per_example(truth, predicted) == (1 + 1 / 4 + 1 / 2 + 0) / 4


@pytest.mark.parametrize(
    ("attribute", "value", "group"),
    [
        ("party", "Democrat", "democrat"),
        ("party", "democratic-farmer-labor", "other"),
        ("party", "none", "unknown"),
        ("job", "", "unknown"),
        ("job", "President-Elect", "president"),
        ("job", "President, Harbour Trust", "office director"),
        ("job", "State Senator", "state representative"),
        ("job", "U.S. Senator", "US representative"),
        ("context", "a radio ad", "ad"),
        ("context", "a radio address", "interview"),
    ],
)
def test_speakers_groups(attribute, value, group):
    assert group_of(attribute, value) == group


def test_only_the_counts_as_given_depend_on_the_claims_own_label():
    true = Example(Article("Claim"), "true", columns={"false_counts": "3"})
    false = replace(true, label="false", columns={"false_counts": "4"})
    same = {credit: np.array_equal(*attributes([true, false], credit)) for credit in ("given", "others")}
    assert same == {"given": False, "others": True}


def test_confakes_features_are_in_the_table():
    assert set(PAPER_FEATURES) <= FEATURES.keys()
