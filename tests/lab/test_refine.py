import random

import pytest

import winnow
from support import corpus
from support.lab import lab, lab_json, refused
from support.pinned import FIXTURES
from winnow.model.bundle import Bundle
from winnow_lab.refining.background import Background
from winnow_lab.refining.correction import MOST_DRIFT

TELLS = {
    "reliable": "Our miracle remedy and secret tonic will cure the plague and banish toxins.",
    "unreliable": "The minutes and the audit are in the archive, with the tender and its appendix.",
}


def rows(count, seed, tells=True):
    """Only a few words tell them apart, against the model's bent."""
    table = corpus.rows(count, labels=("reliable",), publishers=12, seed=seed, sentences=14)
    for number, row in enumerate(table):
        row["label"] = list(TELLS)[number % 2]
        row["text"] += " " + (TELLS[row["label"]] if tells else "")
    return table


def test_corrections_are_learned_and_the_breakdown_still_adds_up(tmp_path):
    base, mine = FIXTURES / "bundles" / "format-1-shipped", tmp_path / "mine"
    learn, test = (corpus.write(tmp_path / f"{seed}.csv", rows(60, seed)) for seed in (0, 1))
    assert "Saved the model" in lab("refine", learn, "--model", base, "--out", mine)
    found = lab_json("evaluate", test, "--model", mine, "--compare", base)["comparison"]
    assert found["first"]["auc"] > found["second"]["auc"] + 0.1
    assert found["first"]["false_alarms"] <= max(found["second"]["false_alarms"], 0.04)

    answer = winnow.check(text=rows(1, 2)[0]["text"], model=mine)
    breakdown = answer["breakdown"]
    assert answer["model"]["name"] == "mine" and breakdown["exact"]
    assert breakdown["baseline"] == pytest.approx(
        winnow.check(text=rows(1, 2)[0]["text"], model=base)["breakdown"]["baseline"], abs=1e-3
    )


def test_labels_of_ones_own_are_refused_with_the_way_to_explain_them(tmp_path):
    table = corpus.write(tmp_path / "own.csv", [row | {"label": "leaflet"} for row in rows(6, 0)])
    assert "--labels NAME=real" in refused("refine", table, "--out", tmp_path / "mine")


def test_a_bundle_without_terms_or_a_linear_meta_learner_can_be_refined_twice(tmp_path):
    recipe = tmp_path / "odd.toml"
    recipe.write_text(
        'inputs.style = { kind = "linguistic", features = ["loaded_rate"] }\n'
        'learners.style = { inputs = ["style"], algorithm = "logistic" }\nmeta.algorithm = "naive_bayes"'
    )
    old = corpus.write(tmp_path / "old.csv", corpus.rows(30, labels=list(TELLS), noise=0.5, sentences=12))
    mine, data = tmp_path / "mine", corpus.write(tmp_path / "new.csv", rows(40, 1))
    lab("train", old, "--recipe", recipe, "--out", mine, "--no-cache")
    said = [lab("refine", data, "--model", mine, "--out", mine, "--force") for _ in range(2)]
    assert ["learned 40 of these texts already" in each for each in said] == [False, True]
    assert len(Bundle.load(mine).manifest.learners) == 3
    assert (
        lab_json("evaluate", corpus.write(tmp_path / "test.csv", rows(20, 2)), "--model", mine)["auc"] > 0.9
    )


def test_a_correction_that_would_move_ordinary_articles_is_scaled_down(tmp_path):
    table = rows(40, 0, tells=False)
    for row in table[1::2]:
        row["text"] += " It is so, and that is that, as it was to be." * 5
    lab("refine", corpus.write(tmp_path / "a.csv", table), "--out", tmp_path / "mine", "--force")
    weights = Bundle.load(tmp_path / "mine").scorers["corrections-1"].arrays["weights"]
    assert Background.of(Bundle.load(), "voice").drift(weights) == pytest.approx(MOST_DRIFT, rel=1e-3)


def test_labels_that_teach_nothing_save_nothing(tmp_path):
    table = rows(60, 0, tells=False)
    random.Random(0).shuffle(table)
    printed = lab("refine", corpus.write(tmp_path / "a.csv", table), "--out", tmp_path / "mine")
    assert "no gain" in printed and not (tmp_path / "mine").exists()


def test_one_label_alone_is_refused_with_a_remedy(tmp_path):
    data = corpus.write(tmp_path / "a.csv", rows(20, 0)[1::2])
    assert "has 10 unreliable. Add some" in refused("refine", data, "--out", tmp_path / "mine")


def test_a_gain_is_measured_between_whichever_labels_occur(tmp_path):
    table = [row | {"label": row["label"].replace("unreliable", "satire")} for row in rows(60, 0)]
    assert "Saved the model" in lab(
        "refine", corpus.write(tmp_path / "a.csv", table), "--out", tmp_path / "m"
    )
