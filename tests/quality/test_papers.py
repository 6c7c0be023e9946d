"""Floors for the papers' headline figures. `winnow-lab reproduce` prints the whole tables."""

import numpy as np
import pytest

from winnow_lab.papers.run import STACK, Run
from winnow_lab.papers.sources import BUZZFEED, ISOT, POLITIFACT, read_articles
from winnow_lab.training.recipe import Recipe


@pytest.mark.refit
def test_jiang_on_isot(data):
    run = Run(data / "papers")
    assert run.hold_out(read_articles(run.data, ISOT), run.recipe("jiang")).right(STACK).mean() >= 0.997


@pytest.mark.parametrize(
    ("source", "repeats", "floor"),
    [pytest.param(ISOT, 1, 0.995, marks=pytest.mark.refit), (BUZZFEED, 5, 0.775), (POLITIFACT, 5, 0.75)],
    ids=str,
)
def test_confakes_forest_on_linguistic_features_alone(data, source, repeats, floor):
    run = Run(data / "papers")
    forest = run.recipe("confake").learners["forest"].model_copy(update={"inputs": ("features",)})
    recipe = Recipe(
        name="forest",
        analysis="v1",
        clean=False,
        inputs={"features": {"kind": "linguistic"}},
        learners={"forest": forest},
    )
    examples = list({example.article.text: example for example in read_articles(run.data, source)}.values())
    trainings = [run.train(examples, recipe, repeat) for repeat in range(repeats)]
    assert (
        np.mean([each.learners["forest"].argmax(axis=1) == each.corpus.labels for each in trainings]) >= floor
    )
