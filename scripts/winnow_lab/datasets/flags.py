"""Fact-checkers' flags, from `winnow flags export --format jsonl`, as corrections to the other data."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.rows import Row
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE
from winnow_lab.datasets.dataset import DATE, FILE, ID, URL, Dataset, place_of
from winnow_lab.datasets.duplicates import duplicate_groups
from winnow_lab.datasets.publishers import publisher_of
from winnow_lab.example import NOT_NEWS, Example

# The column that holds a flag's rating. Its notes and author are private, and not kept.
FLAGGED = "flagged_as"
MEANINGS = {"false": UNRELIABLE, "misleading": UNRELIABLE, "true": RELIABLE, "satire": SATIRE}


def is_export(path: Path, first: Row) -> bool:
    if str(first.cells.get("format")).startswith("winnow-flag/"):
        return True
    if first.column("verdict_wrong") and first.column("passage"):
        raise WinnowError(
            "bad-file", f"{path} lists flags without their articles. Export them with --format jsonl."
        )
    return False


def flag_examples(flags: Sequence[tuple[Path, Row]], dataset: Dataset) -> list[Example]:
    latest: dict[str, tuple[Path, Row]] = {}
    for path, row in sorted(flags, key=lambda flag: str(flag[1].get("updated")), reverse=True):
        if latest.setdefault(str(row.get("id")), (path, row))[1] is not row:
            dataset.skip("another copy of a flag", f"{row.line.words} in {path.name}")
    examples = []
    for path, row in reversed(latest.values()):
        try:
            if reason := _unusable(row):
                dataset.skip(reason, f"{row.line.words} in {path.name}")
            else:
                examples.append(_example(path, row))
        except WinnowError as error:
            dataset.skip("unreadable", f"{path.name}: {error}")
    return examples


def corrected(examples: list[Example], flags: list[Example], dataset: Dataset) -> list[Example]:
    """A person's rating of an article replaces its label elsewhere, unless people disagree."""
    groups = duplicate_groups([example.article.text for example in (*examples, *flags)]).tolist()
    classes = {example.label for example in examples or flags}
    if classes <= {*NEWS_CLASSES, NOT_NEWS}:
        classes |= {RELIABLE, UNRELIABLE}  # The other data may be just the sound articles that flags lack.
    by_article = defaultdict(list)
    for flag, group in zip(flags, groups[len(examples) :], strict=True):
        by_article[group].append(flag)
    ruling = {}
    for group, same in by_article.items():
        if len({flag.label for flag in same}) > 1:
            reason = "flags that disagree about one article"
        elif same[0].label not in classes:
            reason = f"a flag that means {same[0].label}, a label that the other data lacks"
        else:
            ruling[group], reason = same.pop(), "a second flag on one article"
        for flag in same:
            dataset.skip(reason, place_of(flag))
    kept = []
    for example, group in zip(examples, groups, strict=False):
        if group in ruling:
            dataset.skip("replaced by a flag on the same article", place_of(example))
        else:
            kept.append(example)
    return [*kept, *ruling.values()]


def _unusable(row: Row) -> str | None:
    if row.get("deleted"):
        return "a deleted flag"
    if row.text("passage"):
        return "a flag on a passage"
    if row.text("rating") not in MEANINGS:
        return f"a flag rated {row.text('rating')}" if row.text("rating") else "an unrated flag"
    return None


def _example(path: Path, row: Row) -> Example:
    url, rating = row.text("url"), row.text("rating")
    return Example(
        Article(row.text("text"), row.text("title")),
        MEANINGS[rating],
        publisher_of("", url),
        {FILE: str(path), ID: row.line.words, URL: url, DATE: row.text("date"), FLAGGED: rating},
    )
