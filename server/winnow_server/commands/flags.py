import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from winnow.errors import WinnowError
from winnow.terminal import plain
from winnow_server.commands._options import model_option

if TYPE_CHECKING:
    from winnow_evidence.flags.store import FlagStore

Command = TypeVar("Command", bound=Callable[..., None])

RATING = click.Choice(["false", "misleading", "unproven", "satire", "true", "none"], case_sensitive=False)
STATUS = click.Choice(["to-check", "in-progress", "done"], case_sensitive=False)


def _options(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


finding_options = _options(
    click.option("--rating", type=RATING, help="A rating moves a flag from to-check to done."),
    click.option("--claim", help="The claim that the rating is about."),
    click.option("--note", help="A private note."),
    click.option("--source", "sources", multiple=True, metavar="URL", help="Add a source. Repeatable."),
    click.option("--tag", "tags", multiple=True, help="Add a tag. Repeatable."),
    click.option("--review-url", metavar="URL", help="Where your check is published."),
    click.option("--status", type=STATUS),
    click.option(
        "--verdict-wrong/--verdict-right", default=None, help="Dispute the model's verdict, or don't."
    ),
)
filter_options = _options(
    click.option("--search", "q", metavar="WORDS", help="Only flags with these words, or on this address."),
    click.option("--rating", type=RATING, help="Only this rating."),
    click.option("--status", type=STATUS, help="Only this status."),
    click.option("--tag", help="Only this tag."),
    click.option("--disagrees", is_flag=True, default=None, help="Only where people and the model disagree."),
    click.option(
        "--deleted", type=click.Choice(["no", "only", "too"]), help="Whether to take deleted flags."
    ),
)


def _store() -> "FlagStore":
    from winnow_evidence.flags.store import FlagStore
    from winnow_evidence.home import data_dir

    return FlagStore(data_dir())


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, ())}


def _finding(options: dict[str, Any]) -> dict[str, Any]:
    return _given(options) | ({"rating": None} if options["rating"] == "none" else {})


@click.group()
def flags() -> None:
    """Add, list, edit and exchange your flags. The desk does the same in a browser."""


@flags.command()
@click.argument("url")
@finding_options
@click.option("--passage", help="Flag only this passage of the page.")
@click.option(
    "--page", type=click.Path(path_type=Path), help="A saved copy of the page, so it isn't fetched."
)
@click.option("--no-fetch", is_flag=True, help="Keep only the address.")
@model_option
def add(url: str, page: Path | None, no_fetch: bool, model: Path | None, **options: Any) -> None:
    """Flag a page, keeping its text and the model's verdict."""
    from winnow.files.pages import read_page
    from winnow_evidence.flags.entries import NewFlag, entered
    from winnow_evidence.flags.flag import Capture
    from winnow_evidence.flags.matching import repeat_notice
    from winnow_server.commands.batch.fetch import fetch_page

    new = entered(NewFlag, url=url, **_finding(options))
    if page:
        new.html = read_page(page)
    elif not no_fetch:
        try:
            new.html = fetch_page(new.url)
        except WinnowError as error:
            click.echo(plain(f"The flag will have no text or verdict. {error}"), err=True)
    capture = Capture(url=new.url, passage=new.passage)
    if new.html:
        from winnow.checker import Checker

        capture = new.capture(Checker.load(model).check)
    store = _store()
    flag = store.add(new.id, capture, new)
    click.echo(flag.line())
    if notice := repeat_notice(store, flag):
        click.echo(notice, err=True)


@flags.command("list")
@filter_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each flag.")
def list_(as_json: bool, **options: Any) -> None:
    """List flags, newest first."""
    from winnow_evidence.flags.search import Filter

    store, flag = _store(), None
    user = store.user()
    for flag in store.each(Filter(**_given(options))):
        click.echo(json.dumps(flag.shown_to(user)) if as_json else flag.line())
    if not (flag or as_json):
        click.echo("No flags match." if _given(options) else "No flags yet.", err=True)


@flags.command()
@click.argument("id")
@finding_options
@click.option("--remove-source", multiple=True, metavar="URL", help="Remove a source. Repeatable.")
@click.option("--remove-tag", multiple=True, help="Remove a tag. Repeatable.")
@click.option("--delete/--restore", "deleted", default=None, help="Delete the flag, or undo that.")
def edit(id: str, remove_source: tuple[str, ...], remove_tag: tuple[str, ...], **options: Any) -> None:
    """Change the flag whose id starts with ID.

    Sources and tags are added to those it has. Any other value replaces the old one, which stays in the
    flag's history.
    """
    from winnow_evidence.flags.entries import amendment, entered
    from winnow_evidence.flags.flag import Finding

    store = _store()
    old = store.get(store.whole_id(id))
    removed = entered(Finding, sources=remove_source, tags=remove_tag)
    flag = store.edit(old.id, amendment(old, entered(Finding, **_finding(options)), removed))
    click.echo(flag.line())
    for change in flag.history[len(old.history) :]:
        click.echo(f"  {change.line()}")


@flags.command()
@click.option(
    "--format", type=click.Choice(["claimreview", "csv", "jsonl"], case_sensitive=False), required=True
)
@click.option(
    "--out", default="-", type=click.Path(dir_okay=False, allow_dash=True), help="The file to write."
)
@click.option("--notes/--no-notes", default=True, help="Keep private notes in CSV and JSON Lines, or don't.")
@filter_options
def export(out: str, **options: Any) -> None:
    """Export flags. JSON Lines loses nothing, so it includes deleted flags."""
    from winnow_evidence.flags.exchange.exporting import Export, write
    from winnow_evidence.flags.exchange.saving import save
    from winnow_evidence.updates import counted

    defaults = {"order": "asc", "deleted": "too" if options["format"] == "jsonl" else "no"}
    query = Export.model_validate(defaults | _given(options))
    if out == "-":
        count, place = write(_store(), query, sys.stdout.buffer), "standard output"
    else:
        count, place = save(_store(), query, Path(out)), out
    noun = "rated flag" if query.format == "claimreview" else "flag"
    click.echo(plain(f"Exported {counted(count, noun)} to {place}."), err=True)


@flags.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
def import_(files: tuple[Path, ...]) -> None:
    """Merge a colleague's export, or a table with a url column."""
    from rich.console import Console

    from winnow_evidence.flags.exchange.importing import import_file

    store, failed = _store(), 0
    for path in files:
        with Console(stderr=True).status("Importing") as status:
            report = import_file(store, path, lambda so_far: status.update(so_far.summary))
        for problem in report.problems:
            click.echo(plain(problem), err=True)
        click.echo(plain(f"{path}: {report.summary}"))
        failed += report.failed
    sys.exit(bool(failed))


@flags.command()
@click.argument("name", required=False)
@click.option("--organisation", help="Who publishes your checks.")
def identity(**options: Any) -> None:
    """Show or set the name that signs your flags."""
    from winnow_evidence.flags.entries import Identity, entered

    store = _store()
    user = store.user()
    if given := _given(options):
        user = store.identify(entered(Identity, **user.model_dump() | given))
    click.echo(plain(str(user)) or "No name yet. Give one: winnow flags identity NAME")
