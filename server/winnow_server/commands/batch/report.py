"""Checking the inputs and writing the answers in the chosen form."""

import io
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Literal

import click
import ujson

from winnow.batches import Result, run_in_batches
from winnow.checker import Checker, page_of
from winnow.errors import WinnowError
from winnow.files.fields import TableNotes
from winnow.files.items import Item, count_items, names_table, read_items
from winnow.terminal import plain
from winnow_evidence.assessor import Assessor
from winnow_evidence.home import data_path
from winnow_server.commands.batch import readable
from winnow_server.commands.batch.progress import with_progress
from winnow_server.commands.batch.sheet import sheet_lines

Results = Iterable[tuple[Item, Result]]
Form = Literal["json", "csv", "readable"]

MOST_SHOWN_IN_FULL = 5


@dataclass
class _Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    failures: int = 0
    first_failure: str = ""

    def counting(self, results: Results) -> Results:
        for item, answer in results:
            if "error" in answer:
                self.failures += 1
                self.first_failure = self.first_failure or answer["error"]["message"]
            else:
                self.outcomes[answer["assessment"]["outcome"]] += 1
            yield item, answer


def report(inputs: Sequence[str], form: Form, model: Path | None, include_text: bool) -> None:
    """Write an answer for every item, then raise if any of them was an error."""
    manifest = _checker(model).bundle.manifest
    tally, job = (
        _Tally(),
        partial(_answers, form=form, model=model, home=data_path(), include_text=include_text),
    )
    items = read_items(inputs, manifest.scope.headlines, _show_notes)
    with (
        closing(run_in_batches(items, job, _with_page)) as judged,
        closing(with_progress(judged, lambda: count_items(inputs))) as shown,
    ):
        results = tally.counting(shown)
        if form == "json":
            _write(answer.get("line") or _line(answer) for _, answer in results)
        elif form == "csv":
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="")
            _write(sheet_lines(inputs, results, manifest.classes, include_text))
        else:
            for text in _readable(inputs, results, include_text):
                click.echo(text)

    total = tally.outcomes.total() + tally.failures
    if form == "readable" and tally.outcomes.total() > 1:
        click.echo(f"\n{readable.tally(tally.outcomes)}")
    if tally.failures:
        count = f"{tally.failures:,} of {total:,} could not be checked. The first: " if total > 1 else ""
        raise WinnowError("not-all-checked", count + tally.first_failure)


@cache
def _checker(model: Path | None) -> Checker:
    """Once in each process; a forked worker inherits it."""
    return Checker.load(model)


@cache
def _assessor(model: Path | None, home: Path, _process: int) -> Assessor:
    """One for each process, since an open database does not survive a fork."""
    return Assessor(_checker(model), home)


def _with_page(item: Item) -> Item:
    from winnow_evidence.fetch import with_page  # Most tables need no downloads, and it is slow to import.

    return with_page(item)


def _answers(
    batch: list[Item], form: Form, model: Path | None, home: Path, include_text: bool
) -> list[Result]:
    pages, urls = [page_of(**item.request) for item in batch], [item.request.get("url") for item in batch]
    answers = _assessor(model, home, os.getpid()).assess_pages(pages, urls, include_text)
    return [_for_form(form, item, answer) for item, answer in zip(batch, answers, strict=True)]


def _for_form(form: Form, item: Item, answer: Result) -> Result:
    """Only what the form needs, since a whole answer is slow to send back from a worker."""
    if form == "json":
        return {"assessment": answer["assessment"], "line": _line({"id": item.id, **answer})}
    if answer["breakdown"]:
        answer["breakdown"] |= {"groups": None}
    return answer


def _line(answer: Result) -> str:
    line = ujson.dumps(answer, escape_forward_slashes=False)  # Three times as fast as json with numbers.
    return f"{line}\n"


def _show_notes(name: str, notes: TableNotes) -> None:
    for line in notes.lines():
        click.echo(f"{plain(name)}: {line}", err=True)


def _write(lines: Iterable[str]) -> None:
    sys.stdout.writelines(lines)
    sys.stdout.flush()


def _readable(inputs: Sequence[str], results: Results, include_text: bool) -> Iterator[str]:
    brief = not include_text and (len(inputs) > MOST_SHOWN_IN_FULL or any(map(names_table, inputs)))
    for number, (item, answer) in enumerate(results):
        if "error" in answer and list(inputs) == [item.id]:
            continue  # The only input's error is the command's own.
        yield readable.in_one_line(answer) if brief else "\n" * bool(number) + readable.in_full(answer)
