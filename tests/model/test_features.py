import math
import subprocess
import sys
from pathlib import Path

import nltk
import pytest
import textstat
from hypothesis import given
from hypothesis import strategies as st

from winnow.article import Article
from winnow.features.table import FEATURES, GROUPS, measure
from winnow.text.document import analyse

ROOT = Path(__file__).parents[2]
PLAIN = (
    "The harbour committee postponed its decision about ferry prices until the autumn. "
    "Several residents described the proposal as unnecessary and particularly expensive. "
    "The operator expects to publish a revised timetable before the holiday season begins. "
    "Nobody from the regional government attended the meeting in the village hall. "
)


def features(text, title=""):
    return dict(zip(FEATURES, measure(analyse(Article(text, title))), strict=True))


def test_each_feature_is_declared_once_with_words_for_readers():
    declared = [feature for group in GROUPS for feature in group.features]
    assert (
        len({feature.name for feature in declared})
        == len({feature.label for feature in declared})
        == len(declared)
    )
    assert all(feature.description.endswith(".") for feature in declared)


def test_values_are_right_for_a_text_counted_by_eye():
    found = features(
        "You must STAND up! “I saw 3 boats,” Orrin said.\nAccording to him, it is a disgraceful hoax.",
        "SHOCKING news?",
    )
    assert [found[name] for name in ("words", "sentences", "paragraphs")] == [18, 3, 2]
    assert found["quoted_share"] == pytest.approx(100 * 4 / 18)
    assert found["attributed_quotes"] == pytest.approx(100 / 3)
    for once in (
        "second_person",
        "modal",
        "shouted",
        "exclamation",
        "reporting",
        "named_source",
        "loaded",
        "conspiracy",
    ):
        assert found[f"{once}_rate"] == pytest.approx(100 / 14), once
    assert found["self_rate"] == found["number_rate"] == 0, "these stand only inside the quotation"
    assert [found[f"headline_{name}"] for name in ("words", "shouted", "questions", "hype")] == [2, 1, 1, 1]


def test_sentiment_follows_the_words_and_their_negation():
    happy, sad = features("It was a wonderful success."), features("It was a terrible disaster.")
    assert all(happy[name] > 0 > sad[name] for name in ("afinn", "vader", "polarity"))
    assert features("Well, it was not wonderful.")["vader"] < 0


def test_a_missing_headline_is_missing_rather_than_plain():
    assert {name for name, value in features(PLAIN).items() if math.isnan(value)} == {
        name for name in FEATURES if name.startswith("headline_")
    }


@pytest.mark.parametrize(
    "score", [feature.name for group in GROUPS if group.name == "readability" for feature in group.features]
)
def test_readability_agrees_with_textstat(score, tmp_path, monkeypatch):
    # An empty dictionary keeps textstat from downloading one.
    (tmp_path / "corpora/cmudict").mkdir(parents=True)
    (tmp_path / "corpora/cmudict/cmudict").touch()
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    tolerance = (
        0.5 if score == "automated_readability_index" else 0.01
    )  # textstat counts full stops as letters
    assert features(PLAIN)[score] == pytest.approx(getattr(textstat, score)(PLAIN), abs=tolerance)


@given(st.text(), st.text(max_size=30))
def test_any_text_has_finite_features(text, title):
    for name, value in features(text, title).items():
        assert math.isfinite(value) or name.startswith("headline_"), name


@given(st.integers(2, 30))
def test_rates_do_not_depend_on_length(copies):
    once, repeated = features(PLAIN, "Fares"), features(PLAIN * copies, "Fares")
    assert all(repeated[name] == pytest.approx(once[name]) for name in FEATURES if name.endswith("_rate"))


def test_the_docs_list_the_table_as_it_is():
    made = subprocess.run([sys.executable, ROOT / "tools/feature_reference.py", "--check"], check=False)
    assert made.returncode == 0, "Run: python tools/feature_reference.py"
