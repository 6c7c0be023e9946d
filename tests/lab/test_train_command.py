import json
import subprocess
import sys
from pathlib import Path

import pytest

from support import corpus, story
from support.lab import lab, lab_json, refused
from support.server import run_winnow
from winnow.checker import Checker

SMALL_RECIPE = """
[inputs.words]
kind = "terms"

[learners.words]
inputs = ["words"]
algorithm = "logistic"
"""


@pytest.fixture
def data(tmp_path):
    return corpus.write(tmp_path / "news.csv", corpus.rows(60))


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.toml").write_text(SMALL_RECIPE)
    return "--recipe", tmp_path / "small.toml"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_prints_scores_and_findings_and_saves_a_model_with_its_card(data, tmp_path):
    (tmp_path / "notes.md").write_text("## Credit\n\nThe Tillmouth Archive.")
    printed = lab(
        "train", data, "--out", tmp_path / "model", "--name", "mine", "--notes", tmp_path / "notes.md"
    )
    checker = Checker.load(tmp_path / "model")
    card = (tmp_path / "model" / "MODEL_CARD.md").read_text("utf-8")
    for told in (printed, card):
        assert "grouped by publisher" in told
        assert "likely too high" not in told
        assert "of the unreliable articles and 0% of the others" in told
        for name in (*(learner.name for learner in checker.bundle.manifest.learners), "the stack"):
            assert any(line.strip(" |").startswith(name) and "%" in line for line in told.splitlines())
    assert card.startswith("# Model card: mine")
    assert card.endswith("The Tillmouth Archive.\n")
    assert str(tmp_path) not in card
    for row in corpus.rows(6, seed=1):
        probabilities = checker.check(text=row["text"], title=row["title"])["probabilities"]
        assert max(probabilities, key=probabilities.get) == row["label"]


def test_without_enough_publishers_it_says_that_the_score_is_too_high(tmp_path, small):
    data = corpus.write(tmp_path / "news.csv", corpus.rows(30, publishers=1))
    printed = lab("train", data, "--out", tmp_path / "model", *small)
    assert "stratified" in printed
    assert "likely too high" in printed
    assert "likely too high" in (tmp_path / "model" / "MODEL_CARD.md").read_text("utf-8")


def test_a_model_of_headlines_judges_headlines(tmp_path):
    table = [
        {"headline": row["title"], "label": row["label"]} for row in corpus.rows(150, labels=("real", "fake"))
    ]
    lab("train", corpus.write(tmp_path / "headlines.csv", table), "--out", tmp_path / "model")
    checker = Checker.load(tmp_path / "model")
    verdicts = [
        (row["label"], checker.check(text=row["title"])["verdict"])
        for row in corpus.rows(40, labels=corpus.NEWS[:2], seed=1)
    ]
    assert {verdict for _, verdict in verdicts} <= {"reliable", "unreliable", "unsure"}
    assert sum(label == verdict for label, verdict in verdicts) >= 30

    title = table[0]["headline"]
    alone = checker.check(text=title)["probabilities"]
    assert checker.check(text=story.TEXT, title=title)["probabilities"] == alone
    lines = run_winnow("check", tmp_path / "headlines.csv", "--json", "--model", tmp_path / "model").stdout
    assert json.loads(lines.splitlines()[0])["probabilities"] == alone


def test_a_label_that_stands_for_none_is_no_class(tmp_path):
    rows = corpus.rows(60, labels=("real", "fake", "N/A"))
    report = lab("train", corpus.write(tmp_path / "news.csv", rows), "--out", tmp_path / "model")
    assert "20 skipped: no label" in report


def test_own_classes_reach_check_and_evaluate(tmp_path):
    data = corpus.write(tmp_path / "levels.csv", corpus.rows(100, labels=corpus.LEVELS))
    lab("train", data, "--out", tmp_path / "model")
    unseen = corpus.write(tmp_path / "unseen.jsonl", corpus.rows(10, labels=corpus.LEVELS, seed=1))
    answers = run_winnow("check", unseen, "--json", "--model", tmp_path / "model").stdout.splitlines()
    assert [json.loads(answer)["verdict"] for answer in answers] == [*corpus.LEVELS] * 2
    results = lab_json(
        "evaluate", unseen, "--model", tmp_path / "model", "--report", tmp_path / "report.html"
    )
    assert (results["auc"], results["accuracy"], set(results["classes"])) == (1, 1, set(corpus.LEVELS))
    assert "share two classes" in refused(
        "evaluate", unseen, "--model", tmp_path / "model", "--compare", "shipped"
    )


def test_not_news_is_no_class(tmp_path):
    table = corpus.rows(100, labels=("real", "fake", "satire", "real", "Not News"))
    lab("train", corpus.write(tmp_path / "news.csv", table), "--out", tmp_path / "model")
    assert Checker.load(tmp_path / "model").bundle.manifest.classes == corpus.NEWS


def test_the_recipe_in_the_manual_trains(data, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "training.md").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(manual.split("```toml")[1].split("```")[0])
    lab("train", data, "--out", tmp_path / "model", "--recipe", tmp_path / "mine.toml")
    manifest = Checker.load(tmp_path / "model").bundle.manifest
    assert (manifest.name, [learner.name for learner in manifest.learners]) == ("mine", ["words", "style"])


def test_a_stray_label_is_pointed_out(tmp_path, small):
    data = corpus.write(tmp_path / "news.csv", corpus.rows(30, labels=("real", "fake", "unknown")))
    assert "--labels unknown=skip" in lab("train", data, "--out", tmp_path / "model", *small)


def test_a_failed_run_leaves_the_bundle_as_it_was(data, tmp_path, small):
    out = tmp_path / "model"
    lab("train", data, "--out", out, *small)
    before = contents(out)
    one_label = corpus.write(tmp_path / "one.csv", corpus.rows(10, labels=["fake"]))
    assert "labels" in refused("train", one_label, "--out", out)
    assert "no recipe" in refused("train", data, "--out", out, "--recipe", "missing")
    for params in ("{ colour = 1 }", "{ C = -1 }"):
        small[1].write_text(f"{SMALL_RECIPE}params = {params}")
        assert params.split()[1] in refused("train", data, "--out", out, *small)
    assert contents(out) == before


def test_a_folder_of_other_things_is_refused_before_any_work(tmp_path, data):
    assert "not a model bundle" in refused("train", tmp_path / "missing.csv", "--out", tmp_path)


def test_one_seed_gives_the_same_bytes_on_any_cores_with_or_without_the_cache(data, tmp_path):
    runs = {
        "first": ["--jobs", 2],
        "cached": [],
        "uncached": ["--no-cache", "--jobs", 1],
        "other": ["--seed", 1],
    }
    for name, options in runs.items():
        lab("train", data, "--out", tmp_path / name, *options)
    first, cached, uncached, other = (contents(tmp_path / name) for name in runs)
    assert first == cached == uncached
    assert first["arrays.npz"] != other["arrays.npz"]


def test_a_dask_cluster_does_the_work_and_gives_the_same_model(data, tmp_path, small):
    from distributed import LocalCluster

    lab("train", data, "--out", tmp_path / "here", "--no-cache", *small)
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        address = cluster.scheduler_address
        lab("train", data, "--out", tmp_path / "there", "--dask", address, *small)
        assert cluster.scheduler.n_tasks >= 10
    assert contents(tmp_path / "here") == contents(tmp_path / "there")


def test_training_and_reports_need_no_lab_extra(data, tmp_path):
    script = """
from importlib.machinery import PathFinder
extra, find = "torch xgboost lightgbm dask distributed matplotlib onnx".split(), PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in extra else find(name, *rest)
from winnow_lab.cli import main
main(["train", "news.csv", "--out", "model"], standalone_mode=False)
main(["evaluate", "news.csv", "--model", "model", "--report", "report.html"], standalone_mode=False)
main(["train", "news.csv", "--out", "model", "--dask", "anywhere"])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (tmp_path / "report.html").exists(), done.stderr
    assert done.stderr.splitlines()[-1].startswith("Error: This needs distributed")


def test_help_imports_nothing_heavy():
    script = "import sys, winnow_lab.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8"
    ).stdout.split()
    assert "evaluate" in printed
    assert "numpy" not in printed
