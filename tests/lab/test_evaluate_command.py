import lxml.html
import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import roc_auc_score

from support import corpus
from support.lab import lab, lab_json, refused
from winnow.checker import Checker
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.evaluation.scoring import score

FRENCH = "Le conseil municipal a reporté mardi le vote sur les tarifs du bac, selon une porte-parole. " * 20
TIPS = [row["text"] for row in corpus.rows(10, labels=corpus.LEVELS)[4::5]]
ROWS = [
    row | {"desk": ("home", "world")[number % 2]}
    for number, row in enumerate(corpus.rows(72, noise=0.3, seed=1))
]
ROWS += [ROWS[0] | {"text": text} for text in (FRENCH, "Far too short.", *TIPS)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation")
    corpus.write(folder / "test.csv", ROWS)
    training = corpus.write(folder / "train.csv", corpus.rows(40, labels=("real", "fake"), noise=0.6))
    lab("train", training, "--out", folder / "mine", "--no-cache")
    return folder


@pytest.fixture(scope="module")
def answers():
    checker = Checker.load()
    return [checker.check(text=row["text"], title=row["title"]) for row in ROWS]


def test_scoring_gives_the_verdicts_that_check_gives(folder, answers):
    articles = [example.article for example in read_dataset([folder / "test.csv"]).examples]
    scored = score(Checker.load().bundle, articles)
    assert scored.verdicts.tolist() == [answer["verdict"] for answer in answers]
    assert scored.reasons.tolist() == [answer["reason"] or "" for answer in answers]
    assert scored.probabilities[:72] == approx(
        np.array([list(a["probabilities"].values()) for a in answers[:72]]), abs=1e-5
    )


def test_figures_are_those_of_the_answers(tmp_path, answers):
    results = lab_json("evaluate", corpus.write(tmp_path / "test.csv", ROWS[:72]))
    pairs = list(zip(ROWS[:72], answers, strict=False))
    odds = [
        (row["label"] == "unreliable", a["probabilities"]["unreliable"] / a["probabilities"]["reliable"])
        for row, a in pairs
        if row["label"] != "satire"
    ]
    assert results["auc"] == approx(roc_auc_score(*zip(*odds, strict=True)))
    assert results["intervals"]["auc"][0] < results["auc"] < results["intervals"]["auc"][1]
    accused = [
        row for row, answer in pairs if (row["label"], answer["verdict"]) == ("reliable", "unreliable")
    ]
    assert (
        results["false_alarms"] == results["verdict_rates"]["reliable"]["unreliable"] == len(accused) / 24 > 0
    )
    assert {row["id"] for row in accused} <= {mistake["id"] for mistake in results["mistakes"]}
    assert sum(results["confusion"][name][name] for name in corpus.NEWS) / 72 == approx(results["accuracy"])
    assert [(each["value"], each["articles"]) for each in results["by"]["desk"]] == [
        ("home", 36),
        ("world", 36),
    ]
    assert len(results["by"]["publisher"]) == results["publishers"] == 18


def test_the_terminal_summary(folder):
    printed = lab("evaluate", folder / "test.csv", "--by", "Desk", "--compare", folder / "mine")
    for part in ("shipped on 76 articles", "AUC", "By desk", "world", "McNemar"):
        assert part in printed
    assert "Choose from" in refused("evaluate", folder / "test.csv", "--by", "missing")


def test_models_are_compared_on_the_classes_that_both_know(folder):
    one = lab_json("evaluate", folder / "test.csv", "--compare", folder / "mine")["comparison"]
    results = lab_json("evaluate", folder / "test.csv", "--model", folder / "mine", "--compare", "shipped")
    other, test = results["comparison"], one["mcnemar"]
    assert one["articles"] == other["articles"] == results["articles"] == 52
    assert sum(results["skipped_rows"].values()) == 24
    assert one["first"] == approx(other["second"])
    assert (test["only_first"], test["p_value"]) == (
        other["mcnemar"]["only_second"],
        other["mcnemar"]["p_value"],
    )
    assert (test["only_first"] - test["only_second"]) / 52 == approx(
        one["first"]["accuracy"] - one["second"]["accuracy"]
    )


def test_it_warns_of_publishers_that_the_model_was_trained_on(folder):
    assert "40 of these 40 articles" in lab("evaluate", folder / "train.csv", "--model", folder / "mine")
    assert "trained on" not in lab("evaluate", folder / "test.csv", "--model", folder / "mine")


def test_it_warns_when_the_gates_skip_much_of_the_data(tmp_path):
    headlines = corpus.write(tmp_path / "a.csv", ROWS[:6])
    assert "skips 100%" in lab("evaluate", headlines, "--text-column", "title")


def test_one_label_alone_gives_its_verdicts_and_no_auc(tmp_path, folder):
    data = corpus.write(tmp_path / "real.csv", [{"text": ROWS[0]["text"]}])
    results = lab_json("evaluate", data, "--compare", folder / "mine", "--report", tmp_path / "report.html")
    assert results["auc"] is results["caught"] is results["intervals"]["auc"] is None
    assert list(results["verdict_rates"]) == ["reliable"]


def test_the_report_is_whole_and_loads_nothing(folder, tmp_path):
    lab(
        "evaluate",
        folder / "test.csv",
        "--compare",
        folder / "mine",
        "--report",
        tmp_path / "new" / "report.html",
    )
    page = lxml.html.parse(tmp_path / "new" / "report.html")
    headings = page.xpath("//h2/text() | //h3/text()")
    for part in (
        "ROC",
        "Precision and recall",
        "Calibration",
        "Confusion matrix",
        "Comparison with mine",
        "Results by publisher",
        "Results by column",
        "Labelled reliable",
    ):
        assert part in headings
    assert [
        len(plot.xpath(".//polyline[string-length(@points) > 5]")) for plot in page.xpath("//figure/svg")
    ] == [2, 2, 2]
    assert not page.xpath("//script | //link | //*[@src]")


def test_the_data_stays_text_in_the_report(tmp_path):
    markup = '"><script>alert(1)</script>\ud800'
    hostile = {"title": markup, "publisher": markup, "id": markup, "url": "javascript:alert(1)"}
    table = [row | hostile | {markup: markup + row["desk"]} for row in ROWS]
    lab("evaluate", corpus.write(tmp_path / "a.jsonl", table), "--report", tmp_path / "report.html")
    page = lxml.html.parse(tmp_path / "report.html")
    assert "<script>alert(1)</script>" in page.xpath("string(//h4)")
    assert not page.xpath("//script | //a")


def test_the_report_never_replaces_the_data(folder):
    assert "the data itself" in refused("evaluate", folder / "test.csv", "--report", folder / "test.csv")
