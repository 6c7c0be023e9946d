import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import estimator_checks

import winnow
from support import corpus
from winnow_lab import LinguisticFeatures, WinnowClassifier

NEWS = pd.DataFrame(corpus.rows(48, labels=("real", "fake"), sentences=12))


def recipe(C=1.0):
    learner = {"inputs": ["words"], "algorithm": "logistic", "params": {"C": C}}
    return {"folds": 2, "inputs": {"words": {"kind": "terms"}}, "learners": {"words": learner}}


@pytest.mark.parametrize("estimator", [WinnowClassifier(), LinguisticFeatures()], ids=repr)
@pytest.mark.parametrize(
    "check",
    [
        "estimator_cloneable",
        "estimator_repr",
        "estimator_tags_renamed",
        "valid_tag_types",
        "mixin_order",
        "no_attributes_set_in_init",
        "do_not_raise_errors_in_init_or_set_params",
        "parameters_default_constructible",
        "get_params_invariance",
        "set_params",
    ],
)
def test_scikit_learns_checks_that_need_no_numeric_data(estimator, check):
    getattr(estimator_checks, f"check_{check}")(type(estimator).__name__, estimator)


@pytest.mark.parametrize("labels", [("real", "fake"), (0, 1), (True, False), ("Sober", "Wild"), (10, 2)])
def test_labels_come_back_as_they_were_given_even_after_saving(labels, tmp_path):
    y = NEWS.label.map(dict(zip(("real", "fake"), labels, strict=True)))
    fitted = WinnowClassifier(recipe()).fit(NEWS.text, y)
    fitted.save(tmp_path / "mine")
    for model in (fitted, WinnowClassifier.load(tmp_path / "mine"), pickle.loads(pickle.dumps(fitted))):
        assert model.classes_.tolist() == sorted(labels)
        assert model.predict(NEWS.text.tolist()).tolist() == y.tolist()
        assert model.predict_proba(NEWS.text.to_numpy()) == pytest.approx(fitted.predict_proba(NEWS.text))


def test_a_saved_classifier_is_a_bundle_with_the_same_verdicts(tmp_path):
    model = WinnowClassifier(recipe()).fit(NEWS, NEWS.label)
    model.save(tmp_path / "mine")
    answers = [
        winnow.check(text=row.text, title=row.title, model=tmp_path / "mine") for row in NEWS[:4].itertuples()
    ]
    assert [each["verdict"] for each in answers] == model.verdicts(NEWS[:4]).tolist()
    assert answers[0]["model"]["name"] == "mine" and model.bundle_.manifest.judges_news


def test_a_loaded_classifier_keeps_its_card_when_saved_again(tmp_path):
    WinnowClassifier(recipe()).fit(NEWS, NEWS.label).save(tmp_path)
    card = (tmp_path / "MODEL_CARD.md").read_text("utf-8")
    WinnowClassifier.load(tmp_path).save(tmp_path)
    assert (tmp_path / "MODEL_CARD.md").read_text("utf-8") == card


def test_publishers_come_from_groups_or_from_the_frame():
    def grouped(*arguments, **options):
        return WinnowClassifier(recipe()).fit(*arguments, **options).bundle_.manifest.grouped

    assert grouped(NEWS.text, NEWS.label, groups=pd.factorize(NEWS.publisher)[0])
    assert grouped(NEWS[["text", "url"]], NEWS.label) and not grouped(NEWS.text, NEWS.label)


def test_it_can_be_cross_validated_and_searched():
    model, folds = WinnowClassifier(recipe()), GroupKFold(2, shuffle=True, random_state=0)
    scores = cross_val_score(model, NEWS, NEWS.label, groups=NEWS.publisher, cv=folds, scoring="roc_auc")
    search = GridSearchCV(clone(model), {"recipe": [recipe(0.1), recipe(10)]}, cv=2).fit(
        NEWS.text, NEWS.label
    )
    assert scores.min() > 0.9 and search.score(NEWS.text, NEWS.label) > 0.9


def test_a_loaded_model_is_scored_by_what_the_labels_mean():
    shipped = WinnowClassifier.load("shipped")
    assert shipped.score(NEWS[:6], NEWS.label[:6]) == 1
    with pytest.raises(ValueError, match="none of this model's labels"):
        shipped.score(NEWS[:2], [0, 1])


def test_misuse_raises_what_scikit_learn_expects():
    with pytest.raises(NotFittedError):
        WinnowClassifier().predict(["A text."])
    for X, y, cause in [
        ("One text.", ["real"], "list of texts"),
        (NEWS[["id", "date"]], NEWS.label, "column named `text`"),
        (np.ones(len(NEWS)), NEWS.label, "must hold texts"),
        (NEWS.text.mask(NEWS.index == 3), NEWS.label, "missing .NaN. in 1 of"),
        (NEWS.text, NEWS.label[:5], "inconsistent numbers"),
        (NEWS.text, ["real"] * len(NEWS), "2 to 50 labels"),
    ]:
        with pytest.raises(ValueError, match=cause):
            WinnowClassifier(recipe()).fit(X, y)


def test_features_have_names_keep_the_index_and_feed_a_pipeline():
    frame = NEWS.set_index("id").assign(title=lambda rows: rows.title.mask(rows.index == "0-0"))
    features = LinguisticFeatures(missing=np.nan).set_output(transform="pandas").fit_transform(frame)
    assert features.index.equals(frame.index) and features.headline_words.isna().sum() == 1
    assert (features.loaded_rate > 0).tolist() == (frame.label == "fake").tolist()
    pipeline = make_pipeline(LinguisticFeatures(), StandardScaler(), LogisticRegression())
    assert pipeline.fit(NEWS.text, NEWS.label).score(NEWS.text, NEWS.label) == 1
