"""Invented stand-ins for the papers' data sets, in their authors' formats and as samples."""

import csv
import random
import sys

from support import corpus

RATINGS = ("true", "false", "mostly-true", "barely-true", "half-true")
COUNTED = ("barely_true", "false", "half_true", "mostly_true", "pants_on_fire")
_HIDE_LAB = """
import runpy, sys
from importlib.machinery import PathFinder
find, hidden = PathFinder.find_spec, ("torch", "xgboost", "lightgbm", "onnx")
PathFinder.find_spec = lambda name, *rest: None if name in hidden else find(name, *rest)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def without_lab_extra(package):
    """The command of `package`, in a Python that can't find the extra's libraries."""
    return [sys.executable, "-c", _HIDE_LAB, package]


def articles(count, seed):
    """Real and fake in turn. As in ISOT, the real ones open with an agency's dateline."""
    rows = corpus.rows(count, labels=("real", "fake"), sentences=12, seed=seed)
    for row in rows[::2]:
        row["text"] = f"TILLMOUTH (Reuters) - {row['text']}"
    return rows


def claims(count, seed):
    """Each speaker makes one claim, so as in LIAR their counts give its rating away."""
    pick = random.Random(seed)
    made = []
    for number, row in enumerate(corpus.rows(count, labels=RATINGS, sentences=4, seed=seed)):
        label = "pants-fire" if number % 25 == 1 else row["label"]
        statement = (
            f'"{row["title"]}," he says.' if number % 2 else f'"{row["title"]}'
        )  # LIAR's quotes don't pair.
        meta = {
            "subject": pick.choice(["taxes,jobs", "health-care", "weather"]),
            "speaker": f"speaker-{number}",
            "job": pick.choice(["State senator", "Radio host", ""]),
            "state": "Eastmere",
            "party": pick.choice(["republican", "democrat", "none", "green"]),
            **{f"{name}_counts": int(name == label.replace("-", "_")) for name in COUNTED},
            "context": pick.choice(["a tweet", "a TV ad", ""]),
            "justification": " ".join(row["text"].split()),
        }
        made.append({"id": f"{number}.json", "label": label, "text": statement, "meta": meta})
    return made


def write_samples(folder):
    folder.mkdir(parents=True)
    names = ("isot_sample", "mcintire_sample", "fakenewsnet_v1_buzzfeed", "fakenewsnet_v1_politifact")
    for seed, name in enumerate(names):
        corpus.write(folder / f"{name}.jsonl", articles(60, seed))
    welfake = [row | {"label": int(row["label"] == "fake")} for row in articles(60, 4)]
    corpus.write(folder / "welfake_sample.jsonl", welfake)
    for name in ("liar", "liar_plus"):
        corpus.write(folder / f"{name}.jsonl", claims(150, 5))
    rulings = [row | {"meta": {"ruling_text": row["meta"]["justification"]}} for row in claims(60, 6)]
    corpus.write(folder / "politihop.jsonl", rulings)
    return folder


def write_originals(folder):
    """The same rows as the samples."""
    for name in ("News _dataset", "liar_dataset"):
        (folder / name).mkdir(parents=True)

    def write(name, rows, **dialect):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, **dialect).writerows(rows)

    for name, label in (("True", "real"), ("Fake", "fake")):
        rows = [
            [r["title"], r["text"], "News", "May 1, 2017 "] for r in articles(60, 0) if r["label"] == label
        ]
        write(f"News _dataset/{name}.csv", [["title", "text", "subject", "date"], *rows])
    for name, seed, spelling in (
        ("fake_or_real_news", 1, {"real": "REAL", "fake": "FAKE"}),
        ("WELFake_Dataset", 4, {"real": 0, "fake": 1}),
    ):
        rows = [[n, r["title"], r["text"], spelling[r["label"]]] for n, r in enumerate(articles(60, seed))]
        write(f"{name}.csv", [["", "title", "text", "label"], *rows])
    lines = [[r["id"], r["label"], r["text"], *r["meta"].values()] for r in claims(150, 5)]
    for name, plus, part in (
        ("train", "train2", lines[:100]),
        ("valid", "val2", lines[100:125]),
        ("test", "test2", lines[125:]),
    ):
        bare = {"delimiter": "\t", "quoting": csv.QUOTE_NONE, "quotechar": None}
        write(f"liar_dataset/{name}.tsv", [line[:-1] for line in part], **bare)
        floats = [[float(cell) if isinstance(cell, int) else cell for cell in line] for line in part]
        write(f"{plus}.tsv", [[number, *line] for number, line in enumerate(floats)], delimiter="\t")
    return folder
