import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from winnow.errors import WinnowError
from winnow.terminal import command_name, plain
from winnow_server.commands._options import model_option

if TYPE_CHECKING:
    from winnow_evidence.assessor import Assessor
    from winnow_evidence.flags.exchange.report import ImportReport
    from winnow_evidence.flags.store import FlagStore


RATING = click.Choice(
    ["false", "misleading", "missing-context", "unproven", "satire", "true", "none"], case_sensitive=False
)
STATUS = click.Choice(["to-check", "in-progress", "done"], case_sensitive=False)


def _options[Command: Callable[..., None]](*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


casework_options = _options(
    click.option("--rating", type=RATING, help="A rating moves a flag from to-check to done."),
    click.option("--claim", help="The claim that the rating is about."),
    click.option("--claimant", metavar="NAME", help="Who made the claim."),
    click.option("--said-where", metavar="PLACE", help="Where it was made, such as a radio show."),
    click.option("--said-on", metavar="DATE", help="When it was made."),
    click.option("--explanation", help="What you found, for the public."),
    click.option("--assignee", metavar="NAME", help="Who is to check it."),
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
    click.option("--assignee", metavar="NAME", help="Only those assigned to this person."),
    click.option(
        "--unseen", is_flag=True, default=None, help="Only those with news that the desk has not shown."
    ),
    click.option("--disagrees", is_flag=True, default=None, help="Only where people and the model disagree."),
    click.option(
        "--deleted", type=click.Choice(["no", "only", "too"]), help="Whether to take deleted flags."
    ),
)
out_option = click.option(
    "--out", default="-", type=click.Path(dir_okay=False, allow_dash=True), help="The file to write."
)


def _store() -> FlagStore:
    from winnow_evidence.flags.store import FlagStore
    from winnow_evidence.home import data_dir

    return FlagStore(data_dir())


def _assessor(model: Path | None = None) -> Assessor:
    from winnow.checker import Checker
    from winnow_evidence.assessor import Assessor
    from winnow_evidence.home import data_dir

    return Assessor(Checker.load(model), data_dir())


def _assess_leads(count: int) -> None:
    """Those that an import left waiting, if no running server has got to them."""
    if not count:
        return
    from rich.console import Console
    from rich.progress import Progress

    from winnow_evidence.flags.assessing import assess_all

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Assessing leads", total=count)
        try:
            assess_all(_assessor(), lambda done: bar.advance(task, done))
        except WinnowError as error:
            click.echo(plain(f"Some leads are not assessed. {error}"), err=True)


def _tell(place: object, report: ImportReport) -> None:
    click.echo(plain(f"{place}: {report.summary}"))
    for line in report.details():
        click.echo(f"  {line}")


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, ())}


def _casework(options: dict[str, Any]) -> dict[str, Any]:
    return _given(options) | ({"rating": None} if options["rating"] == "none" else {})


@click.group()
def flags() -> None:
    """Add, list, edit and exchange your flags. The desk does the same in a browser."""


@flags.command()
@click.argument("url", default="")
@casework_options
@click.option("--passage", help="Flag only this passage of the page.")
@click.option(
    "--page", type=click.Path(path_type=Path), help="A saved copy of the page, so it isn't fetched."
)
@click.option("--no-fetch", is_flag=True, help="Keep only the address.")
@model_option
def add(url: str, page: Path | None, no_fetch: bool, model: Path | None, **options: Any) -> None:
    """Flag a page, keeping its text and Winnow's assessment; or, with no URL, a --claim."""
    from winnow.files.pages import read_page
    from winnow_evidence.fetch import fetch_page
    from winnow_evidence.flags.entries import NewFlag, entered
    from winnow_evidence.flags.matching import repeat_notice

    new = entered(NewFlag, url=url, **_casework(options))
    if page:
        new.html = read_page(page)
    elif new.url and not no_fetch:
        try:
            new.html = fetch_page(new.url)
        except WinnowError as error:
            click.echo(plain(f"The flag will have no text or verdict. {error}"), err=True)
    store = _store()
    flag = store.add(new.id, new.capture(_assessor(model) if new.html else None), new)
    click.echo(flag.line())
    if notice := repeat_notice(store, flag):
        click.echo(notice, err=True)


@flags.command("list")
@filter_options
@click.option(
    "--sort",
    type=click.Choice(["created", "updated", "assessment", "title", "site", "rating"]),
    default="created",
    help="The newest or the most worrying come first; the rest go by the alphabet.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each flag.")
def list_(as_json: bool, sort: str, **options: Any) -> None:
    """List flags, newest first."""
    from winnow_evidence.flags.answers import shown
    from winnow_evidence.flags.search import Filter

    store = _store()
    if sort == "assessment":
        _assess_leads(store.counts().unassessed)
    order = "asc" if sort in ("title", "site", "rating") else "desc"
    query = Filter.model_validate(_given(options) | {"sort": sort, "order": order})
    user, listed = store.user(), 0
    damaged: list[int] = []
    for flag in store.each(query, text=False, damaged=damaged.append):
        listed += 1
        click.echo(json.dumps(shown(flag, user)) if as_json else flag.line())
    if damaged:
        click.echo(f"Left out: {len(damaged):,} damaged in flags.sqlite. A backup may have them.", err=True)
    elif not (listed or as_json):
        click.echo("No flags match." if _given(options) else "No flags yet.", err=True)


@flags.command()
@click.argument("id")
@casework_options
@click.option("--remove-source", multiple=True, metavar="URL", help="Remove a source. Repeatable.")
@click.option("--remove-tag", multiple=True, help="Remove a tag. Repeatable.")
@click.option("--delete/--restore", "deleted", default=None, help="Delete the flag, or undo that.")
def edit(id: str, remove_source: tuple[str, ...], remove_tag: tuple[str, ...], **options: Any) -> None:
    """Change the flag whose id starts with ID.

    Sources and tags are added to those it has. Any other value replaces the old one, which stays in the
    flag's history.
    """
    from winnow_evidence.flags.entries import amendment, entered
    from winnow_evidence.flags.flag import Casework

    store = _store()
    old = store.get(store.whole_id(id))
    removed = entered(Casework, sources=remove_source, tags=remove_tag)
    flag = store.edit(old.id, amendment(old, entered(Casework, **_casework(options)), removed))
    click.echo(flag.line())
    for change in flag.history[len(old.history) :]:
        if change.before != change.after:
            click.echo(f"  {change.line()}")
    if old.deleted and flag.deleted:
        click.echo("The flag is still deleted. --restore brings it back.", err=True)


@flags.command()
@click.option(
    "--format", type=click.Choice(["claimreview", "csv", "jsonl"], case_sensitive=False), required=True
)
@out_option
@click.option("--notes/--no-notes", default=True, help="Keep private notes in CSV and JSON Lines, or don't.")
@filter_options
def export(out: str, **options: Any) -> None:
    """Export flags. JSON Lines loses nothing, so it includes deleted flags."""
    from winnow_evidence.flags.exchange.exporting import DAMAGED, Export, write
    from winnow_evidence.flags.exchange.saving import save
    from winnow_evidence.updates import counted

    defaults = {"order": "asc", "deleted": "too" if options["format"] == "jsonl" else "no"}
    query = Export.model_validate(defaults | _given(options))
    if out == "-":
        contents, place = write(_store(), query, sys.stdout.buffer), "standard output"
    else:
        contents, place = save(_store(), query, Path(out)), out
    amount = counted(contents.included, "finished check" if query.format == "claimreview" else "flag")
    click.echo(plain(f"Exported {amount} to {place}. {contents.omissions}").strip(), err=True)
    sys.exit(any(left_out.reason == DAMAGED for left_out in contents.left_out))


@flags.command()
@click.argument("id")
@out_option
def page(id: str, out: str) -> None:
    """Write a finished check as a readable web page, with its ClaimReview inside."""
    from winnow_evidence.flags.exchange.page import page_of_check
    from winnow_evidence.flags.exchange.saving import replacing

    store = _store()
    html = page_of_check(store.get(store.whole_id(id))).encode()
    if out == "-":
        sys.stdout.buffer.write(html)
        return
    with replacing(Path(out), store.database.path.parent, private=False) as file:
        file.write(html)
    click.echo(plain(f"Wrote the check to {out}."), err=True)


@flags.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
def import_(files: tuple[Path, ...]) -> None:
    """Merge a colleague's export, or a table with a url or a claim column."""
    from rich.console import Console
    from rich.text import Text

    from winnow_evidence.flags.assessing import AT_ONCE
    from winnow_evidence.flags.exchange.importing import import_file

    store, failed = _store(), 0
    for path in files:
        with Console(stderr=True).status("Importing") as status:
            report = import_file(store, path, lambda so_far: status.update(Text(so_far.summary)))
        for problem in report.problems:
            click.echo(plain(problem), err=True)
        _tell(path, report)
        failed += report.failed
    if (waiting := store.counts().unassessed) > AT_ONCE:
        click.echo(
            f"{waiting:,} leads get their assessment when the server runs, or when you sort by it.", err=True
        )
    else:
        _assess_leads(waiting)
    sys.exit(bool(failed))


@flags.command()
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--notes/--no-notes", default=None, help="Share private notes too, from now on, or stop.")
@click.option("--leave", is_flag=True, help="Stop syncing. Every flag stays.")
def sync(folder: Path | None, notes: bool | None, leave: bool) -> None:
    """Merge your colleagues' flags from a shared FOLDER, and write yours there.

    The folder is remembered, and a running server keeps in step with it by itself. Private notes stay out,
    unless you give --notes.
    """
    from winnow_evidence.flags.team.folder import TeamFolder, TeamSettings

    team = TeamFolder(_store())
    if leave:
        team.join(TeamSettings(folder=None))
        click.echo("This desk no longer syncs. Its flags stay here, and its file stays in the folder.")
        return
    joined = team.status()
    chosen = str(folder.expanduser().resolve()) if folder else joined.folder
    if not chosen:
        raise WinnowError("no-team", f"No team folder yet. Name one: `{command_name()} flags sync FOLDER`.")
    if notes is None:  # Consent to sharing notes with one team is none for the next.
        notes = joined.notes and chosen == joined.folder
    if (chosen, notes) != (joined.folder, joined.notes):
        team.join(TeamSettings(folder=chosen, notes=notes))
    report, status = team.sync(retry=True), team.status()
    if report.added or report.updated:
        _tell(chosen, report)
    else:
        click.echo(plain(f"{chosen}: nothing new from colleagues."))
    click.echo(f"Your flags are in the folder, {'with' if notes else 'without'} your private notes.")
    for problem in status.problems:
        click.echo(plain(problem), err=True)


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
    click.echo(plain(str(user)) or f"No name yet. Give one: {command_name()} flags identity NAME")
