"""Examples, with an account of the rows that did not become one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from winnow_lab.example import Example

# Every example has these among its `columns`; the last two may be empty.
FILE, ID, URL, DATE = "data_file", "id", "url", "date"


@dataclass(frozen=True)
class DataFormat:
    """What the user says about their files."""

    columns: Mapping[str, str] = field(default_factory=dict)  # by role: text, title, label, publisher
    meanings: Mapping[str, str] = field(default_factory=dict)  # of labels
    labelled: bool = True  # When false, a row needs no label, and keeps the one it has as it stands.
    meanings_by_file: Mapping[Path, Mapping[str, str]] = field(default_factory=dict)  # or by folder, resolved

    def meanings_in(self, path: Path) -> dict[str, str]:
        """What is said of a file overrules what is said of its folder, and that what is said of all."""
        meanings = dict(self.meanings)
        for place in (*reversed(path.resolve().parents), path.resolve()):
            meanings |= self.meanings_by_file.get(place, {})
        return meanings


@dataclass
class Dataset:
    examples: list[Example] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    first_skipped: dict[str, str] = field(default_factory=dict)  # for each reason, where to look
    columns_used: dict[str, dict[str, str]] = field(default_factory=dict)  # for each table, by role

    def skip(self, reason: str, place: str) -> None:
        self.skipped[reason] += 1
        self.first_skipped.setdefault(reason, place)

    def account(self) -> list[str]:
        return [
            f"{count:,} skipped: {reason} ({'first: ' if count > 1 else ''}{self.first_skipped[reason]})"
            for reason, count in self.skipped.most_common()
        ]


def place_of(example: Example) -> str:
    """Where a person can find it."""
    return f"{example.columns.get(ID)} in {Path(example.columns.get(FILE, 'the data')).name}"
