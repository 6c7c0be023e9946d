import csv
import gzip
import json

from pytest import approx

from support import corpus
from support.lab import lab, refused
from winnow.checker import Checker
from winnow.features.table import FEATURES

ROWS = corpus.rows(3)


def test_the_values_are_those_that_a_check_shows(tmp_path):
    lab("features", corpus.write(tmp_path / "a.csv", ROWS), "--out", tmp_path / "features.jsonl.gz")
    first, *_ = exported = [
        json.loads(line)
        for line in gzip.decompress((tmp_path / "features.jsonl.gz").read_bytes()).splitlines()
    ]
    assert [(each["id"], each["label"]) for each in exported] == [(row["id"], row["label"]) for row in ROWS]
    assert list(first) == ["id", "label", "publisher", *FEATURES]
    groups = Checker.load().check(text=ROWS[0]["text"], title=ROWS[0]["title"])["breakdown"]["groups"]
    shown = {
        each["name"]: each["value"]
        for group in groups
        for each in group["features"]
        if each["name"] in FEATURES
    }
    assert shown
    assert shown == approx({name: first[name] for name in shown}, abs=0.01)


def test_labels_are_optional_and_no_cell_is_a_formula(tmp_path):
    data = corpus.write(tmp_path / "a.csv", [{"id": "=1+1", "text": ROWS[0]["text"]}])
    lab("features", data, "--out", tmp_path / "features.csv")
    [row] = csv.DictReader((tmp_path / "features.csv").read_text("utf-8-sig").splitlines())
    assert (row["id"], row["label"]) == ("'=1+1", "")
    assert "nan" not in row.values()


def test_unsuitable_destinations(tmp_path):
    data = corpus.write(tmp_path / "a.csv", ROWS)
    assert "the data itself" in refused("features", data, "--out", data)
    assert ".csv or .jsonl" in refused("features", data, "--out", tmp_path / "features.parquet")
