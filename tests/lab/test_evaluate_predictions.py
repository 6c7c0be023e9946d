"""Another system's output beside Winnow's, and what else keeps a comparison honest."""

import numpy as np
import pytest
from scipy.special import logit
from sklearn.metrics import roc_auc_score

from support import corpus
from support.lab import lab, lab_json, refused

ROWS = corpus.rows(30, noise=0.3, seed=2, sentences=12)
NEWS = [row["label"] != "satire" for row in ROWS]
IS_FAKE = np.array([row["label"] == "unreliable" for row in ROWS])
CHANCES = np.random.default_rng(0).uniform(0.05, 0.7, len(ROWS)) + 0.25 * IS_FAKE
FORMS = {
    "a column a class": lambda row, p: {"id": row["id"], "p_real": 1 - p, "p_fake": p, "label": row["label"]},
    "as winnow check": lambda row, p: {
        "id": row["id"],
        "probabilities": {"reliable": 1 - p, "unreliable": p},
    },
    "one class": lambda row, p: {"id": row["id"], "Prob real": 1 - p},
    "a score": lambda row, p: {"id": row["id"], "score": p},
    "a logit": lambda row, p: {"id": row["id"], "score": logit(p)},
    "a pipeline": lambda row, p: {
        "id": row["id"],
        "label": "FAKE" if p > 0.5 else "REAL",
        "score": max(p, 1 - p),
    },
}


@pytest.fixture
def data(tmp_path):
    return corpus.write(tmp_path / "test.csv", ROWS)


@pytest.mark.parametrize("form", FORMS)
def test_any_usual_form_is_scored_by_id_and_compared_with_the_shipped_model(form, data, tmp_path):
    file = corpus.write(tmp_path / "other.jsonl", list(map(FORMS[form], ROWS, CHANCES, strict=True))[::-1])
    found = lab_json("evaluate", data, "--predictions", file)
    assert found["auc"] == pytest.approx(roc_auc_score(IS_FAKE[NEWS], CHANCES[NEWS]))
    assert (found["model"]["bundle"], found["comparison"]["model"]["bundle"]) == ("other.jsonl", "shipped")


def test_bare_answers_go_by_order_with_labels_of_their_own(data, tmp_path):
    file = corpus.write(tmp_path / "other.csv", [{"prediction": int(not fake)} for fake in IS_FAKE])
    assert "other.csv:0=" in refused("evaluate", data, "--predictions", file)
    options = "--labels", "other.csv:0=fake,1=real", "--report", tmp_path / "report.html"
    assert lab_json("evaluate", data, "--predictions", file, *options)["auc"] == 1
    assert "Comparison with shipped" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("cause", "table"),
    [
        ("lacks 1 of the articles", [{"id": row["id"], "score": 0.5} for row in ROWS[1:]]),
        ("29 rows for 30 articles", [{"score": 0.5}] * 29),
        ("'high' under score", [{"score": "high"}] * 30),
        ("predicts 'label-1'", [{"prediction": "LABEL_1"}] * 30),
        ("right in every row", [{"label": row["label"], "score": 0.5} for row in ROWS]),
        ("needs a column of probabilities", [{"id": row["id"], "mood": 1} for row in ROWS]),
    ],
)
def test_output_that_does_not_fit_is_refused_with_the_cause(cause, table, data, tmp_path):
    assert cause in refused("evaluate", data, "--predictions", corpus.write(tmp_path / "other.csv", table))


def test_labels_can_differ_from_file_to_file(tmp_path):
    first = corpus.write(tmp_path / "a.csv", corpus.rows(6, labels=("0", "1")))
    second = corpus.write(tmp_path / "b.csv", corpus.rows(6, labels=("1", "0"), seed=1))
    labels = "--labels", "0=real,1=fake", "--labels", "b.csv:0=fake,1=real"
    assert lab_json("evaluate", first, second, *labels)["auc"] == 1
    assert "no such file" in refused("evaluate", first, "--labels", "c.csv:0=fake,1=real")


def test_texts_seen_in_training_are_counted_even_from_other_publishers(data, tmp_path):
    lab("train", data, "--out", tmp_path / "mine", "--no-cache")
    copies = [
        row | {"publisher": "other.example", "text": f"{row['text'].upper()} The end."} for row in ROWS[:5]
    ]
    test = corpus.write(tmp_path / "new.csv", [*copies, *corpus.rows(9, seed=3)])
    assert "5 of these 14 texts were seen in training" in lab("evaluate", test, "--model", tmp_path / "mine")
