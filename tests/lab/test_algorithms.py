import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from winnow.errors import WinnowError
from winnow.model.arrays import softmax
from winnow.model.scorers import SCORERS
from winnow_lab.algorithms import MODULES, algorithm
from winnow_lab.algorithms.contract import Task
from winnow_lab.algorithms.ensembles import Tree, ensemble

TEXT_NETWORKS = ("cnn", "lstm", "gru", "bilstm_gru")
WIDTH, WORDS, SEEN = 12, 30, 200


def problem(name, classes, sparse=True):
    """A task, and more rows than one batch holds that it has not seen. One of those is empty."""
    random = np.random.default_rng(classes)
    labels = np.arange(SEEN + 300) % classes
    if name in TEXT_NETWORKS:
        rows = random.integers(classes + 1, WORDS + 1, (len(labels), WIDTH))
        rows[:, :2] = labels[:, None] + 1
        rows *= np.arange(WIDTH) < random.integers(2, WIDTH + 1, (len(labels), 1))
    else:
        rows = random.normal(size=(len(labels), WIDTH)) * (random.random((len(labels), WIDTH)) < 0.35)
        rows += 3 * np.eye(WIDTH)[labels]
    rows[-1] = 0
    rows = (csr_array if sparse else np.array)(rows.astype(np.float32))
    hints = {"vectors": np.zeros((WORDS, 0), np.float32), "length": np.array(WIDTH)}
    task = Task(rows[:SEEN], labels[:SEEN], np.ones(SEEN), 0, hints)
    return task, rows[SEEN:], labels[SEEN:]


def fit(name, task):
    params = {"epochs": 6, "batch": 20, "learning_rate": 0.003} if MODULES[name] == "networks" else {}
    if name in TEXT_NETWORKS:
        params |= {"embedding": 16, "width": 16, "learning_rate": 0.02}
    return algorithm(name)(task, **params)


@pytest.mark.parametrize(("classes", "sparse"), [(2, True), (2, False), (4, True), (4, False)])
@pytest.mark.parametrize("name", MODULES)
def test_each_learner_learns_and_its_export_predicts_the_same(name, classes, sparse, tmp_path):
    task, rows, labels = problem(name, classes, sparse)
    fitted = fit(name, task)
    exported = fitted.export()
    np.savez(tmp_path / "arrays.npz", allow_pickle=False, **exported.arrays)
    scorer = SCORERS[exported.kind](dict(np.load(tmp_path / "arrays.npz")))

    expected = fitted.scores(rows)
    assert expected.shape == (len(labels), classes)
    assert np.mean(expected.argmax(axis=1) == labels) > 0.7
    np.testing.assert_allclose(scorer.scores(rows), expected, atol=1e-4, rtol=1e-4)
    np.testing.assert_allclose(scorer.scores(rows[:1]), expected[:1], atol=1e-4, rtol=1e-4)
    sent_to_a_worker = pickle.loads(pickle.dumps(scorer))
    np.testing.assert_array_equal(sent_to_a_worker.scores(rows), scorer.scores(rows))


@pytest.mark.parametrize("name", MODULES)
def test_the_same_seed_gives_the_same_arrays(name):
    task, _, _ = problem(name, 3)
    np.testing.assert_equal(fit(name, task).export().arrays, fit(name, task).export().arrays)


@pytest.mark.parametrize("name", sorted(MODULES.keys() - {"neighbours"}))
def test_weights_decide_between_rows_that_look_alike(name):
    task, _, _ = problem(name, 2)
    twice = np.arange(SEEN).repeat(2)
    labels = np.arange(2 * SEEN) % 2
    for heavier in (0, 1):
        weights = np.where(labels == heavier, 1.9, 0.1)
        fitted = fit(name, Task(task.rows[twice], labels, weights, 0, task.hints))
        assert np.mean(fitted.scores(task.rows).argmax(axis=1) == heavier) > 0.7


@pytest.mark.parametrize(("name", "classes"), [("adaboost", 2), ("adaboost", 4), ("rbf_svm", 2)])
def test_rescaled_scores_keep_the_librarys_own_prediction(name, classes):
    task, rows, _ = problem(name, classes)
    fitted = fit(name, task)
    np.testing.assert_array_equal(fitted.export().scores(rows).argmax(axis=1), fitted.model.predict(rows))


def test_adaboost_can_be_sure():
    task, rows, _ = problem("adaboost", 2)
    assert np.median(softmax(fit("adaboost", task).scores(rows)).max(axis=1)) > 0.9


@given(st.floats(-1e30, 1e30))
def test_a_tree_splits_exactly_at_a_threshold_of_double_precision(threshold):
    stump = Tree(*map(np.array, ([1, -1, -1], [2, -1, -1], [0, 0, 0], [threshold, 0, 0])), np.eye(3)[:, 1:])
    near = np.float32(threshold)
    rows = np.array([[np.nextafter(near, -np.inf)], [near], [np.nextafter(near, np.inf)]])
    np.testing.assert_array_equal(ensemble([stump]).scores(rows)[:, 0], rows[:, 0].astype(float) <= threshold)


def test_patience_returns_the_best_epoch_and_stops_early():
    task, rows, labels = problem("dense_network", 2)
    fitted = algorithm("dense_network")(task, epochs=10**6, batch=20, patience=2)
    assert np.mean(fitted.scores(rows).argmax(axis=1) == labels) > 0.8


def test_a_text_network_refuses_other_inputs():
    task, _, _ = problem("logistic", 2)
    with pytest.raises(WinnowError, match='kind "tokens"'):
        algorithm("cnn")(Task(task.rows, task.labels, task.weights, 0))
