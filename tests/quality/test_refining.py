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
COLLECTIONS = {  # the labels that mean reliable and unreliable, and the least gain
    "spare/hyperpartisan_byarticle": ("0", "1", 0.04),
    "spare/fakehealth": ("HealthStory", "HealthRelease", 0.04),
    "spare/fakenewsnet_gossipcop": ("real", "fake", 0.01),
    "spare/checkthat2021_task3": ("TRUE", "FALSE", -0.005),
    "papers/isot_sample": ("True", "Fake", 0),
}
SHIPPED = Bundle.load()


def figures(bundle, examples):
    scored, labels = score(bundle, articles(examples), Jobs(workers=1)), [each.label for each in examples]
    return Predictions(scored.classes, np.array(labels), scored.probabilities, scored.verdicts).figures()


def unseen(data, name):
    meanings = dict(zip(COLLECTIONS[name], ("reliable", "unreliable"), strict=False))
    examples = [
        replace(each, label=meanings[each.label]) for each in read(data, name) if each.label in meanings
    ]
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
            f"{elsewhere['auc'] - at_first['auc']:+.3f}, false alarms {elsewhere['false_alarms']:.1%}"
        )
        assert elsewhere["auc"] >= at_first["auc"] - 0.011 and elsewhere["false_alarms"] <= 0.025
        return after["auc"] - before["auc"]

    return gain_of


@pytest.mark.refit
@pytest.mark.parametrize("name", COLLECTIONS)
def test_a_collection_gains_and_other_news_keeps_its_scores(gain_of, data, name):
    examples = unseen(data, name)
    assert gain_of(examples[:LEARNED], examples[LEARNED:]) >= COLLECTIONS[name][2]


def test_a_hundred_of_the_models_worst_mistakes_do_no_harm(gain_of, data):
    examples = unseen(data, "spare/hyperpartisan_byarticle")
    doubt = score(SHIPPED, articles(examples), Jobs(workers=1)).probabilities[:, 1]
    by_doubt = [examples[row] for row in doubt.argsort()]
    mistakes = [each for each in by_doubt if each.label == "unreliable"][:50]
    mistakes += [each for each in by_doubt if each.label == "reliable"][-50:]
    assert gain_of(mistakes, [each for each in examples if each not in mistakes]) >= 0
