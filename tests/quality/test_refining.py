"""The figures under "Refining" in docs/training.md."""

import random
from dataclasses import replace
from itertools import compress

import numpy as np
import pytest

from winnow.model.bundle import Bundle
from winnow_lab.datasets.dataset import Dataset
from winnow_lab.evaluation.familiar import is_known_text
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.scoring import score
from winnow_lab.refining.refinement import refine
from winnow_lab.release.sources import articles, read
from winnow_lab.training.jobs import Jobs

LEARNED, TESTED = 180, 600
PROPAGANDA = "sentences/propaganda_spans"
LEAST_GAINS = {
    "spare/fakehealth": 0.18,
    "spare/fakenewsnet_gossipcop": 0.06,
    "spare/hyperpartisan_byarticle": 0.03,
    PROPAGANDA: 0.07,
    "spare/checkthat2021_task3": -0.005,
    "papers/isot_sample": 0,
}
MEANINGS = {
    **dict.fromkeys(("HealthStory", "real", "0", "TRUE", "True"), "reliable"),
    **dict.fromkeys(("HealthRelease", "fake", "1", "FALSE", "Fake"), "unreliable"),
}
SHIPPED = Bundle.load()


def figures(bundle, examples):
    scored, labels = score(bundle, articles(examples), Jobs(workers=1)), [each.label for each in examples]
    return Predictions(scored.classes, np.array(labels), scored.probabilities, scored.verdicts).figures()


def labelled(data, name):
    examples = read(data, name)
    if name != PROPAGANDA:
        return [replace(each, label=MEANINGS[each.label]) for each in examples if each.label in MEANINGS]
    spans = np.array([len(each.columns["spans"]) / len(each.article.text.split()) for each in examples])
    labels = np.where(spans > np.median(spans), "unreliable", "reliable").tolist()
    return [replace(each, label=label) for each, label in zip(examples, labels, strict=True)]


def unseen(data, name):
    examples = labelled(data, name)
    examples = random.Random(1).sample(examples, min(len(examples), 2 * (LEARNED + TESTED)))
    return list(compress(examples, ~is_known_text(SHIPPED, examples)))[: LEARNED + TESTED]


@pytest.fixture(scope="module")
def gain_of(data):
    ordinary = read(data, "articles/test")
    at_first = figures(SHIPPED, ordinary)

    def gain_of(learned, tested):
        refined = refine(SHIPPED, Dataset(learned), Jobs()).bundle
        before, after, elsewhere = (
            figures(SHIPPED, tested),
            figures(refined, tested),
            figures(refined, ordinary),
        )
        print(
            f"AUC {before['auc']:.3f} to {after['auc']:.3f}; on articles/test "
            f"{elsewhere['auc'] - at_first['auc']:+.4f}, false alarms {elsewhere['false_alarms']:.1%}"
        )
        assert elsewhere["auc"] >= at_first["auc"] - 0.01 and elsewhere["false_alarms"] <= 0.025
        return after["auc"] - before["auc"]

    return gain_of


@pytest.mark.refit
@pytest.mark.parametrize("name", LEAST_GAINS)
def test_a_collection_gains_and_other_news_keeps_its_scores(gain_of, data, name):
    examples = unseen(data, name)
    assert gain_of(examples[:LEARNED], examples[LEARNED:]) >= LEAST_GAINS[name]


def test_a_hundred_of_the_models_worst_mistakes_do_no_harm(gain_of, data):
    examples = unseen(data, "spare/hyperpartisan_byarticle")
    doubt = score(SHIPPED, articles(examples), Jobs(workers=1)).probabilities[:, 1]
    by_doubt = [examples[row] for row in doubt.argsort()]
    mistakes = [each for each in by_doubt if each.label == "unreliable"][:50]
    mistakes += [each for each in by_doubt if each.label == "reliable"][-50:]
    assert gain_of(mistakes, [each for each in examples if each not in mistakes]) >= 0.03
