"""What users have stored keeps its meaning. The fixtures were made by releases: never make them again."""

import json

import numpy as np
import pytest

from support.pinned import FIXTURES, TEXTS, analysed
from winnow.checker import Checker
from winnow.features import table
from winnow.model.manifest import FORMAT
from winnow.model.verdict import verdicts_of
from winnow.text.analyses import ANALYSES
from winnow.text.document import analyse

BUNDLES = sorted((FIXTURES / "bundles").iterdir())


def pinned(path):
    return zip(TEXTS, json.loads(path.read_text("utf-8")), strict=True)


@pytest.mark.parametrize("analysis", ANALYSES)
def test_an_analysis_gives_the_tokens_marks_and_features_that_it_always_gave(analysis):
    for article, expected in pinned(FIXTURES / "analysis" / f"{analysis}.json"):
        document, features = analyse(article, analysis=analysis), expected.pop("features")
        assert " ".join(analyse(article, clean=False, analysis=analysis).tokens) == expected.pop("uncleaned")
        assert analysed(document, expected["marks"]) == expected
        values = [float("nan") if value is None else value for value in features.values()]
        assert table.measure(document, tuple(features)) == pytest.approx(values, abs=1e-4, nan_ok=True)


def test_every_format_has_a_stored_bundle():
    assert {f"format-{number}" for number in range(1, FORMAT + 1)} <= {folder.name for folder in BUNDLES}


@pytest.mark.parametrize("folder", BUNDLES, ids=lambda folder: folder.name)
def test_a_stored_bundle_keeps_its_raw_scores_and_its_verdicts(folder):
    checker = Checker.load(folder)
    for article, expected in pinned(folder / "pinned.json"):
        scores = checker.bundle.score_article(article)
        assert scores.final[0] == pytest.approx(expected["final"], abs=1e-4)
        for learner, then in zip(scores.learners, expected["learners"], strict=True):
            assert learner[0] == pytest.approx(then, abs=1e-4)
        assert checker.check(text=article.text, title=article.title)["verdict"] == expected["verdict"]


@pytest.mark.parametrize(("name", "verdict"), [("format-1-shipped", "unsure"), ("format-2", "reliable")])
def test_only_newer_bundles_clear_a_text_that_is_a_little_like_satire(name, verdict):
    manifest = Checker.load(FIXTURES / "bundles" / name).bundle.manifest
    manifest = manifest.model_copy(update={"thresholds": dict.fromkeys(manifest.classes, 0.8)})
    assert verdicts_of(manifest, np.array([[0.65, 0.05, 0.3], [0.4, 0.01, 0.59]]), [500, 500]).tolist() == [
        verdict,
        "unsure",
    ]
