"""Invented texts, and what an analysis or a bundle makes of them, in the form that the fixtures pin."""

import tomllib
from pathlib import Path

from winnow.article import Article

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXTS = [
    Article(**each)
    for each in tomllib.loads((FIXTURES / "analysis" / "texts.toml").read_text("utf-8"))["texts"]
]


def analysed(document, marks):
    def places(mask):
        return " ".join(map(str, mask.nonzero()[0]))

    return {
        "tokens": " ".join(document.tokens),
        "keys": " ".join(map(str, document.keys)),
        "shapes": " ".join(map(str, document.shapes)),
        "sentence": " ".join(map(str, document.sentence)),
        "headline": places(document.headline),
        "quoted": places(document.quoted),
        "names": places(document.names),
        "marks": {mark: places(document.has(mark)) for mark in marks},
    }
