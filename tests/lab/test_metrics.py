import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import chi2
from sklearn import metrics as oracle

from winnow_lab.evaluation.metrics import Ranking, calibration_error, macro_f1, news_ranking, verdict_rates
from winnow_lab.evaluation.significance import bootstrap, mcnemar

SCORED = st.lists(st.tuples(st.integers(0, 6), st.booleans(), st.integers(1, 3)), max_size=40).map(
    lambda rows: [np.array(column) for column in zip(*rows, (2, True, 1), (3, False, 1), strict=True)]
)


@given(SCORED, st.floats(0, 1))
def test_rankings_agree_with_scikit_learn_under_ties_and_weights(columns, limit):
    scores, truth, weights = columns
    ranking = Ranking(scores, truth)
    assert ranking.auc(weights) == approx(oracle.roc_auc_score(truth, scores, sample_weight=weights))
    alarms, hits, _ = oracle.roc_curve(truth, scores, sample_weight=weights, drop_intermediate=False)
    assert ranking.caught(weights, limit) == approx(hits[alarms <= limit + 1e-12].max())
    precision, recall, _ = oracle.precision_recall_curve(truth, scores)
    assert np.array(ranking.precision_recall()) == approx(np.array([precision[-2::-1], recall[-2::-1]]))


@given(SCORED)
def test_macro_f1_agrees_with_scikit_learn(columns):
    truth, predicted, weights = columns[0], columns[0] // (1 + columns[1]), columns[2]
    expected = oracle.f1_score(
        truth, predicted, labels=np.unique(truth), average="macro", sample_weight=weights
    )
    assert macro_f1(truth, predicted, weights) == approx(expected)


def test_satire_plays_no_part_in_the_news_ranking():
    probabilities = np.array([[0.6, 0.4, 0.0], [0.01, 0.09, 0.9], [0.0, 1.0, 0.0]])
    classes = ["reliable", "unreliable", "satire"]
    assert news_ranking(classes, probabilities, classes).auc() == 1


def test_one_class_alone_has_no_ranking():
    for truth in (True, False):
        ranking = Ranking(np.arange(3), np.full(3, truth))
        assert np.isnan([ranking.auc(), ranking.caught()]).all()


def test_calibration_error():
    forecast = np.array([0.75] * 4 + [1.0] * 4)
    assert calibration_error(forecast, np.array([1, 1, 1, 0, 1, 1, 0, 0], bool)) == approx(0.25)


def test_verdict_rates():
    assert verdict_rates(["a", "a", "b"], ["a", "unsure", "a"]) == {
        "a": {"a": 0.5, "unsure": 0.5},
        "b": {"a": 1, "unsure": 0},
    }


@pytest.mark.parametrize(
    ("first", "second", "statistic"), [(25, 10, 14**2 / 35), (10, 25, 5.6), (4, 4, 0), (0, 0, 0)]
)
def test_mcnemar_has_the_continuity_correction(first, second, statistic):
    right = np.array([(1, 0)] * first + [(0, 1)] * second + [(1, 1), (0, 0)] * 9, bool)
    test = mcnemar(*right.T)
    assert (test.only_first, test.only_second) == (first, second)
    assert (test.statistic, test.p_value) == approx((statistic, chi2.sf(statistic, 1)))


def test_the_bootstrap_draws_whole_publishers():
    publishers = np.arange(20).repeat(50)
    mean = {"mean": lambda weights: np.average(publishers % 2, weights=weights)}
    by_publisher = bootstrap(mean, [f"site{number}" for number in publishers])["mean"]
    by_row = bootstrap(mean, [None] * 1000)["mean"]
    assert by_publisher == approx((0.5 - 0.98 / 20**0.5, 0.5 + 0.98 / 20**0.5), abs=0.04)
    assert by_row == approx((0.5 - 0.98 / 1000**0.5, 0.5 + 0.98 / 1000**0.5), abs=0.005)


def test_a_class_from_one_publisher_has_no_interval():
    ranking = Ranking(np.arange(6), np.arange(6) > 3)
    assert bootstrap({"auc": ranking.auc}, list("abcdee")) == {"auc": None}
