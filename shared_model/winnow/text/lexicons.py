"""Lexicons, read from their libraries' files.

Importing TextBlob or textstat loads nltk and, through it, scikit-learn and pandas: 1.5 s and 150 MB.
"""

import tomllib
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from sys import intern
from typing import Any
from xml.etree import ElementTree

OWN = Path(__file__).parent / "data"


def _file(package: str, name: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / name


_TAGS = _file("textblob", "en/en-lexicon.txt")
_OPINIONS = _file("textblob", "en/en-sentiment.xml")
_VADER = _file("vaderSentiment", "vader_lexicon.txt")
_EASY_WORDS = _file("textstat", "resources/en/easy_words.txt")
_HYPHENATION = _file("pyphen", "dictionaries/hyph_en_US.dic")


@cache
def digests() -> dict[str, str]:
    """By library, of the files that are read from it, whatever their line endings."""
    files = {
        "textblob": (_TAGS, _OPINIONS),
        "vaderSentiment": (_VADER,),
        "textstat": (_EASY_WORDS,),
        "pyphen": (_HYPHENATION,),
    }
    return {
        library: sha256(b"".join(path.read_bytes() for path in paths).replace(b"\r", b"")).hexdigest()[:16]
        for library, paths in files.items()
    }


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def _scores(path: Path) -> dict[str, float]:
    return {word: float(score) for word, score, *_ in (line.split("\t") for line in _lines(path))}


def _tags() -> dict[str, str]:
    entries = (line.split() for line in _lines(_TAGS) if line and not line.startswith(";;;"))
    return {entry[0]: intern(entry[1]) for entry in entries}


def _opinions() -> dict[str, tuple[float, float]]:
    senses: dict[str, list[dict[str, str]]] = {}
    for word in ElementTree.parse(_OPINIONS).getroot():
        senses.setdefault(word.attrib["form"], []).append(word.attrib)
    return {
        form: (fmean(float(s["polarity"]) for s in each), fmean(float(s["subjectivity"]) for s in each))
        for form, each in senses.items()
    }


def _own(name: str) -> dict[str, Any]:
    return tomllib.loads((OWN / name).read_text("utf-8"))


def _revised(lists: dict[str, list[str]], changes: dict[str, dict[str, str]]) -> dict[str, list[str]]:
    revised = {name: list(entries) for name, entries in lists.items()}
    for name, entries in changes["without"].items():
        for entry in entries.split():
            revised[name].remove(entry)
    for name, entries in changes["with"].items():
        revised.setdefault(name, []).extend(entries.split())
    return revised


V1_WORD_LISTS: dict[str, list[str]] = {
    name: entries.split() for name, entries in _own("word_lists_v1.toml").items()
}
WORD_LISTS = _revised(V1_WORD_LISTS, _own("word_lists_v2.toml"))
TAGS = _tags()
OPINIONS = _opinions()
AFINN = _scores(OWN / "afinn.tsv")
VADER = _scores(_VADER)
EASY_WORDS = frozenset(_lines(_EASY_WORDS))
