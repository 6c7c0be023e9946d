"""The checks, articles and posts that matching is fitted on and measured with."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from winnow.article import Article
from winnow.files.tables import read_table
from winnow_evidence.addresses import host_of
from winnow_evidence.factchecks import FactChecks
from winnow_lab.release.claims import solid_pairs
from winnow_lab.release.sources import Record, records

CLEF = "claim-matching/clef2020"
STANCES = {"=": "repeats", "!": "denies", "~": None}


class LabelledText(NamedTuple):
    article: Article
    group: str  # Folds keep each together: a site, or all that is about one claim.
    right: frozenset[str] = frozenset()  # The ids of the checks of its claim.


class Pair(NamedTuple):
    claim: str
    text: str
    stance: str | None  # None if the text is about something else.


def published_files(data: Path) -> list[Path]:
    return sorted((data / "factchecks").iterdir())


def clef_files(data: Path) -> list[Path]:
    return [data / CLEF / "verified_claims.docs.tsv"]


def collection(home: Path, files: Sequence[Path]) -> FactChecks:
    checks = FactChecks(home)
    if not checks.status()["count"]:
        checks.import_files(files)
    return checks


def cited(data: Path) -> list[LabelledText]:
    """Articles that a Snopes check cites, and that an annotator found to be about its claim."""
    return [
        LabelledText(_article(row), host_of(row["url"] or "") or "", frozenset(row["factcheck_ids"]))
        for row in solid_pairs(data)
        if row["factcheck_ids"]
    ]


def ordinary(data: Path) -> dict[str, list[LabelledText]]:
    """News that no check cites. Politics of the checkers' own years does repeat some checked claims."""

    def news(*names: str) -> list[Record]:
        return [row for name in names for row in records(data, f"spare/news-{name}")]

    rows = {
        "technology, local and Nigerian": news("technews2025", "localcrashes", "nigeria"),
        "mostly American": news("allsides2025", "realtimeqa", "feeds2026"),
        "worldwide": news("extraction2023", "smallscrapes", "worldwide"),
        "American politics": records(data, "spare/allsides_baly")[::4],
    }
    return {
        name: [LabelledText(_article(row), row["publisher"] or "") for row in some]
        for name, some in rows.items()
    }


def posts(data: Path, part: str) -> list[LabelledText]:
    """CLEF's posts, each with the claims that it repeats."""
    folder, right = data / CLEF / part, dict[str, set[str]]()
    for line in (folder / "tweet-vclaim-pairs.qrels").read_text().splitlines():
        post, _, claim, _ = line.split()
        right.setdefault(post, set()).add(claim)
    return [
        LabelledText(Article(row.text("tweet_content")), min(right[post]), frozenset(right[post]))
        for row in read_table(folder / "tweets.queries.tsv", ["tweet_content"])
        if (post := row.text("column_1")) in right
    ]


def pairs() -> list[Pair]:
    blocks = Path(__file__).with_name("pairs.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    return [
        Pair(claim, line[2:], STANCES[line[0]])
        for claim, *lines in map(str.splitlines, blocks)
        for line in lines
    ]


def _article(row: Record) -> Article:
    return Article(row["text"], row["title"] or "")
