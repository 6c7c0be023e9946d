import subprocess
from functools import cache

import numpy as np
import pytest
from click.testing import CliRunner

from support import corpus
from support.papers import without_lab_extra, write_originals, write_samples
from support.server import Server
from winnow.checker import Checker
from winnow.errors import WinnowError
from winnow_lab.cli import main
from winnow_lab.papers import PAPERS
from winnow_lab.papers.claim_model import ClaimModel, add_speakers
from winnow_lab.papers.run import Run
from winnow_lab.papers.sources import LIAR, read_claims
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import load_recipe


def reproduce(*arguments, status=0):
    result = CliRunner().invoke(main, ["reproduce", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def tables(output):
    """{title: {row's name: cells}}"""
    found = {}
    for section in output.split("### ")[1:]:
        title, *lines = section.splitlines()
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("|")]
        found[title] = {name: cells for name, *cells in rows[2:]}
    return found


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = write_samples(tmp_path_factory.mktemp("data") / "papers")
    (folder.parent / "articles").mkdir()
    seen = corpus.rows(60, labels=corpus.NEWS[:2], sentences=12, seed=0)[:4]  # in the ISOT sample too
    corpus.write(folder.parent / "articles" / "test.jsonl", [*corpus.rows(30, seed=9), *seen])
    return folder


@pytest.fixture(scope="module")
def quick(data):
    """Each paper's tables, and the folder of its model."""

    @cache
    def run(paper):
        out = data.parent / paper
        return tables(reproduce(paper, "--data", data, "--quick", "--out", out)), out

    return run


def test_jiang(quick):
    found, _ = quick("jiang")
    paper, accuracy, *_ = found["ISOT, split 80:20"]["**Stack**"]
    assert (paper, accuracy) == ("99.94", "100.00")
    assert len(found["ISOT, split 80:20"]) == len(found["McIntire, split 80:20"]) == 10
    assert found["ISOT with and without its leak"]["The rule “contains (Reuters)”"] == ["100.00", "50.00"]


def test_rezaei(quick):
    found, _ = quick("rezaei")
    table = found["LIAR-PLUS, split 80:20"]
    assert float(table["**Stack**"][1]) > 2 * float(table["The commonest class"][1])
    assert float(table["**Stack**"][5]) < float(table["The commonest class"][5])  # Cost Per Example
    assert len(found["PolitiHop with and without its leak"]) == 3


def test_confake(quick):
    found, _ = quick("confake")
    ours, papers = zip(*map(str.split, found["Linguistic features alone"]["Random forest"][:4]), strict=True)
    assert papers == ("(96.9)", "(92.0)", "(81.1)", "(75.0)")
    assert min(map(float, ours)) > 90
    for title in ("WELFake: Pearson selection", "WELFake: terms, alone and joined"):
        assert [len(cells) for cells in found[title].values()] == [4] * 7
    assert found["WELFake: terms, alone and joined"]["Random forest"][2].endswith("(97.3)")


def test_aslam_is_saved_and_scored_but_not_served(quick, data):
    found, out = quick("aslam")
    accuracy = {name: float(cells[0]) for name, cells in found["LIAR, 2-fold cross-validation"].items()}
    assert accuracy["Statement, in the paper"] == 89.8
    assert accuracy["The rule, counts as given"] == 100
    assert accuracy["The rule, own label taken out of the counts"] < 60
    assert list(tables(reproduce("aslam", "--data", data, "--model", out))["The saved model"]) == [
        "Statement",
        "Attributes",
        "Both",
    ]
    with pytest.raises(WinnowError, match="claims"):
        Checker.load(out)


def test_aslams_counts_leak_and_its_saved_model_scores_the_same(data, tmp_path):
    run = Run(data, jobs=Jobs(workers=1))
    claims = [claim for claim in read_claims(data, LIAR) if claim.label in ("true", "false")] * 2
    training = run.train(claims, Run(data, quick=True).recipe("aslam"))
    right = {}
    for credit in ("others", "given"):
        model, scores = add_speakers(run, training, credit)
        right[credit] = np.mean(scores["speaker"].argmax(axis=1) == training.corpus.labels)
    assert right["given"] > 0.85 > right["others"]
    model.bundle.save(tmp_path / "model")
    saved = ClaimModel.load(tmp_path / "model").scores(claims, run.jobs)
    np.testing.assert_equal(saved, model.scores(claims, run.jobs))
    assert np.mean(saved["both"].argmax(axis=1) == training.corpus.labels) > 0.85


@pytest.mark.parametrize("paper", PAPERS)
def test_departures_and_unseen_publishers(quick, paper):
    found, out = quick(paper)
    assert "Departures from the paper" in found
    assert "Departures from the paper" in (out / "MODEL_CARD.md").read_text("utf-8")
    assert ("The shipped model" in found.get("On unseen publishers", {})) == (paper != "aslam")


@pytest.mark.parametrize("paper", ["jiang", "rezaei", "confake"])
def test_the_server_runs_the_bundle_without_the_lab_extra(quick, paper, tmp_path):
    _, out = quick(paper)
    rant = corpus.rows(2, seed=11)[1]
    with Server(tmp_path, "--model", out, command=without_lab_extra("winnow_server")) as server:
        answer = server.call("POST", "check", json={"text": rant["text"], "title": rant["title"]}).json()
    assert answer["verdict"] == ("false" if paper == "rezaei" else "unreliable")
    assert len(answer["probabilities"]) == (5 if paper == "rezaei" else 2)
    breakdown = answer["breakdown"]
    assert breakdown["exact"] is False
    assert "word_choice" in [group["name"] for group in breakdown["groups"]]
    assert [learner["name"] for learner in breakdown["learners"]] == list(load_recipe(paper).learners)
    assert all(passage["text"] in f"{rant['title']}\n{rant['text']}" for passage in breakdown["passages"])


def test_the_authors_files_give_the_same_results(quick, tmp_path):
    found = tables(reproduce("aslam", "--data", write_originals(tmp_path), "--quick"))
    assert found == quick("aslam")[0]


def test_a_missing_extra_is_named(data):
    command = [*without_lab_extra("winnow_lab"), "reproduce", "jiang", "--data", data]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert (
        done.stderr
        == 'Error: This needs onnx, torch, from the `lab` extra. In a clone, run: pip install ".[lab]"\n'
    )


def test_bad_requests_name_the_remedy(quick, data, tmp_path):
    assert "True.csv + Fake.csv or isot_sample.jsonl" in reproduce("jiang", "--data", tmp_path, status=1)
    assert "is not a model bundle" in reproduce("jiang", "--data", data, "--out", data, status=1)
    assert "evaluate --model" in reproduce("jiang", "--data", data, "--model", tmp_path, status=2)
    assert "no model of speakers" in reproduce(
        "aslam", "--data", data, "--model", quick("jiang")[1], status=1
    )
    corpus.write(tmp_path / "isot_sample.jsonl", corpus.rows(4, labels=("real", "fake")))
    assert "and has 2. Add rows" in reproduce("jiang", "--data", tmp_path, "--quick", status=1)
