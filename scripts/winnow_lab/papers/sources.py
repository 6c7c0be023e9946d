"""The papers' data sets: as their authors distribute them, or as samples in JSON Lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.tables import read_table
from winnow_lab.datasets.dataset import FILE, DataFormat
from winnow_lab.datasets.labels import spelt
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.example import Example

COUNTS = tuple(
    f"{name}_counts" for name in ("barely_true", "false", "half_true", "mostly_true", "pants_on_fire")
)
_LIAR_COLUMNS = ("id", "label", "text", "subject", "speaker", "job", "state", "party", *COUNTS, "context")
_RATINGS = {"true", "mostly-true", "half-true", "barely-true", "false", "pants-fire"}


@dataclass(frozen=True)
class PaperData:
    name: str
    sample: str  # the stem of a .jsonl file
    originals: tuple[str, ...] = ()  # the authors' files, which are preferred
    header: tuple[str, ...] | None = None  # of originals that have none
    quoted: bool = True

    def files(self, folder: Path) -> list[Path]:
        """Anywhere under `folder`, in any letter case, gzipped or not. Empty if the set is not there."""
        paths = sorted(folder.rglob("*"), key=lambda path: (len(path.parts), path), reverse=True)
        found = {(path.parent, path.name.lower().removesuffix(".gz")): path for path in paths}
        for names in (self.originals, (f"{self.sample}.jsonl",)):
            for parent in dict.fromkeys(parent for parent, _ in reversed(found)):
                if names and all((parent, name.lower()) in found for name in names):
                    return [found[parent, name.lower()] for name in names]
        return []

    def __str__(self) -> str:
        choices = filter(None, (" + ".join(self.originals), f"{self.sample}.jsonl"))
        return f"{self.name}: {' or '.join(choices)}"


ISOT = PaperData("ISOT", "isot_sample", ("True.csv", "Fake.csv"))
MCINTIRE = PaperData("McIntire", "mcintire_sample", ("fake_or_real_news.csv",))
WELFAKE = PaperData("WELFake", "welfake_sample", ("WELFake_Dataset.csv",))
BUZZFEED = PaperData("BuzzFeed", "fakenewsnet_v1_buzzfeed")
POLITIFACT = PaperData("PolitiFact", "fakenewsnet_v1_politifact")
LIAR = PaperData("LIAR", "liar", ("train.tsv", "valid.tsv", "test.tsv"), _LIAR_COLUMNS, quoted=False)
LIAR_PLUS = PaperData(
    "LIAR-PLUS",
    "liar_plus",
    ("train2.tsv", "val2.tsv", "test2.tsv"),
    ("row", *_LIAR_COLUMNS, "justification"),
)
POLITIHOP = PaperData("PolitiHop", "politihop")


def present(folder: Path, sources: Sequence[PaperData]) -> list[PaperData]:
    if found := [source for source in sources if source.files(folder)]:
        return found
    raise WinnowError(
        "no-data",
        "\n".join([f"{folder} has none of this paper's data. Put one of these in it:", *map(str, sources)]),
    )


def read_articles(folder: Path, source: PaperData) -> list[Example]:
    """Without publishers, as the papers split their rows at random."""
    # WELFake's description gives its labels the other way round, but its rows from ISOT settle it.
    form = DataFormat(meanings={"0": "real", "1": "fake"} if source is WELFAKE else {})
    examples = read_dataset(source.files(folder), form, classes=("reliable", "unreliable")).examples
    return [replace(example, publisher=None) for example in examples]


def read_claims(folder: Path, source: PaperData) -> list[Example]:
    """Statements with PolitiFact's six ratings. `columns` holds the rest of each row, as text."""
    return [claim for path in source.files(folder) for claim in _claims_in(path, source)]


def _claims_in(path: Path, source: PaperData) -> Iterator[Example]:
    for row in read_table(path, header=source.header, quoted=source.quoted):
        if row.error:
            raise WinnowError("bad-file", f"{path}: {row.error}")
        if isinstance(meta := row.cells.get("meta"), dict):
            row = replace(row, cells=meta | {name: row.get(name) for name in ("text", "label")})
        label = spelt(row.text("label"))
        if label not in _RATINGS:
            raise WinnowError(
                "bad-file",
                f"{row.line.words} of {path} has no PolitiFact rating. Use {source.name} as its authors give "
                "it.",
            )
        columns = {name: row.text(name) for name in row.cells} | {FILE: str(path)}
        yield Example(Article(row.text("text")), label, columns=columns)
