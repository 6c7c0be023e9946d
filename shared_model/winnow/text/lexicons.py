"""Lexicons, read from their libraries' files.

Importing TextBlob or textstat loads nltk and, through it, scikit-learn and pandas: 1.5 s and 150 MB.
"""

import tomllib
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

OWN = Path(__file__).parent / "data"


def _file(package: str, name: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent / name


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def _scores(path: Path) -> dict[str, float]:
    return {word: float(score) for word, score, *_ in (line.split("\t") for line in _lines(path))}


def _opinions() -> dict[str, tuple[float, float]]:
    senses: dict[str, list[dict[str, str]]] = {}
    for word in ElementTree.parse(_file("textblob", "en/en-sentiment.xml")).getroot():
        senses.setdefault(word.attrib["form"], []).append(word.attrib)
    return {
        form: (fmean(float(s["polarity"]) for s in each), fmean(float(s["subjectivity"]) for s in each))
        for form, each in senses.items()
    }


WORD_LISTS: dict[str, list[str]] = {
    name: words.split() for name, words in tomllib.loads((OWN / "word_lists.toml").read_text("utf-8")).items()
}
TAGS = dict(
    line.split()[:2] for line in _lines(_file("textblob", "en/en-lexicon.txt")) if line[:3] not in ";;;"
)
OPINIONS = _opinions()
AFINN = _scores(OWN / "afinn.tsv")
VADER = _scores(_file("vaderSentiment", "vader_lexicon.txt"))
EASY_WORDS = frozenset(_lines(_file("textstat", "resources/en/easy_words.txt")))
