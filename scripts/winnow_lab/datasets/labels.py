"""What the labels in a file mean."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from unicodedata import normalize

from winnow.errors import WinnowError
from winnow.files.tables import is_table
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE
from winnow.terminal import plain
from winnow_lab.example import NOT_NEWS

SKIP = "skip"  # As in --labels mixed=skip.

_SPELLINGS = {
    RELIABLE: "reliable real true legit legitimate genuine credible trustworthy real-news true-news",
    UNRELIABLE: "unreliable fake false hoax misinformation disinformation questionable fake-news false-news",
    SATIRE: "satire satirical parody",
    NOT_NEWS: NOT_NEWS,
}
NEWS = {spelling: meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split()}
MISSING = {"", "n/a", "#n/a", "na", "nan", "null", "?"}
_CODES = {"0", "1", "-1", "yes", "no", "y", "n"}
_ASKS_IF_BAD = re.compile("fake|false|hoax|unreliable|[md]isinfo|satir|rumou?r|clickbait", re.IGNORECASE)


def spelt(label: str) -> str:
    """One spelling for `Half True`, `half_true` and `HALF-TRUE.`, and for `1` and `1.0`."""
    words = normalize("NFKC", plain(label)).casefold().replace("_", " ").split()
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", "-".join(words).rstrip(".-"))


def parse_meanings(pairs: Collection[str]) -> dict[str, str]:
    """From the values of --labels."""
    meanings = {}
    for pair in ",".join(pairs).split(",") if pairs else ():
        label, _, meaning = map(spelt, pair.rpartition("="))
        if not (label and meaning):
            raise WinnowError(
                "bad-labels", f"'{pair}' does not say what a label means. Write --labels 0=real,1=fake."
            )
        meanings[label] = meaning
    return meanings


def meanings_by_file(values: Collection[str], paths: Collection[Path]) -> dict[Path | None, dict[str, str]]:
    """From values of --labels such as `isot.csv:0=fake,1=real`. Those for every file come under None."""
    pairs: dict[Path | None, list[str]] = {None: []}
    for value in values:
        name, _, _ = value.partition("=")[0].rpartition(":")
        places = [path for path in paths if name == path.name] or [Path(name)]
        if name and places[0].exists():
            for place in places:
                pairs.setdefault(place.resolve(), []).append(value[len(name) + 1 :])
        elif is_table(Path(name)):
            raise WinnowError(
                "bad-labels", f"--labels names {name}, and there is no such file. Check its name."
            )
        else:
            pairs[None].append(value)
    return {place: parse_meanings(each) for place, each in pairs.items()}


def label_in_name(path: Path, meanings: Mapping[str, str]) -> str:
    """Fake.csv, or a folder named real. Many a collection of both kinds is named fake_news."""
    name = spelt(path.name.partition(".")[0])
    return name if name in meanings or (name in NEWS and "-news" not in name) else ""


def refuse_ambiguous(path: Path, column: str, labels: Collection[str], meanings: Mapping[str, str]) -> None:
    labels = set(labels) - MISSING
    unexplained = labels - meanings.keys()
    is_a_scale = any(label.isdigit() for label in labels - _CODES)
    if codes := sorted(unexplained & _CODES) if not is_a_scale else None:
        first, second = ("0", "1") if codes[0] in "01" else ("-1", "1") if "-1" in codes else ("no", "yes")
        raise WinnowError(
            "ambiguous-labels",
            f"{path} has the labels {' and '.join(codes)}, whose meaning differs between data sets. "
            f"Say which: --labels {first}=real,{second}=fake or --labels {first}=fake,{second}=real. "
            f"For this file alone, write --labels {path.name}:{first}=...",
        )
    if unexplained and labels <= {"true", "false"} and _ASKS_IF_BAD.search(column):
        raise WinnowError(
            "ambiguous-labels",
            f"In the column {column} of {path}, 'true' could mean real or fake. "
            "Say which: --labels true=fake,false=real or --labels true=real,false=fake.",
        )


def classes_of(labels: Collection[str], model_classes: Collection[str] = ()) -> dict[str, str]:
    """Fake and real become Winnow's classes, unless they are levels in a scale of the user's own."""
    known = set(model_classes or labels)
    if known <= NEWS.keys() or known & {RELIABLE, UNRELIABLE}:
        return {label: NEWS.get(label, label) for label in labels}
    return {label: label for label in labels}


def mixed_labels_note(classes: Collection[str]) -> str:
    """A stray label among fake and real ones is more often a slip than a third class."""
    others = sorted(set(classes) - NEWS.keys())
    if len(others) != 1 or not {RELIABLE, UNRELIABLE} <= set(map(NEWS.get, classes)):
        return ""
    return (
        f"Because of the label {others[0]:.60}, this model will have classes of its own instead of Winnow's "
        f"cautious verdicts. To leave those rows out, add --labels {others[0]:.60}={SKIP}."
    )
