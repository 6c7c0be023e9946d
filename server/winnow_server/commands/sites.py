"""`winnow sites`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow.terminal import plain
from winnow_server.commands._importing import files_argument, require_data, run_import

if TYPE_CHECKING:
    from winnow_evidence.sites import SiteRatings


@click.group()
def sites() -> None:
    """Download, import and look up ratings of news sites."""


@sites.command()
def update() -> None:
    """Download CRED-1, a list of doubtful sites."""
    run_import(_ratings().update)


@sites.command("import")
@files_argument
@click.option("--name", help="What to call the list, if not what its format or file name says.")
@click.option("--date", metavar="DATE", help="When the list was made, as 2026, 2026-03 or 2026-03-14.")
def import_(files: tuple[Path, ...], name: str | None, date: str | None) -> None:
    """Add lists of ratings. Each replaces the list of its name.

    Winnow knows CRED-1, Lin et al.'s domain ratings and Wikipedia's perennial sources.
    Your own table needs a domain and a rating column, and may have a note.
    """
    if date and not re.fullmatch(r"[0-9]{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12][0-9]|3[01]))?)?", date):
        raise click.BadParameter("Write it as 2026, 2026-03 or 2026-03-14.", param_hint="--date")
    run_import(lambda _: _ratings().import_files(files, name, date))


@sites.command()
@click.argument("address")
def show(address: str) -> None:
    """Say how each list rates a domain or a page."""
    found = _ratings().for_page(address if "://" in address else f"https://{address}").model_dump()
    require_data(found, "sites", "site ratings")
    for rating in found["ratings"]:
        click.echo(
            plain(f"{rating['list']} ({rating['date'] or 'undated'}) on {rating['site']}: {rating['rating']}")
        )
        if rating["note"]:
            click.echo(f"  {plain(rating['note'])}")
    if found["disagree"] or not found["ratings"]:
        click.echo("The lists disagree." if found["disagree"] else "No list rates this site.")


@sites.command()
def status() -> None:
    """Name the lists, with their dates and sizes."""
    holdings = _ratings().status()
    require_data(holdings, "sites", "site ratings")
    for loaded in holdings["lists"]:
        click.echo(plain(f"{loaded['name']} ({loaded['date'] or 'undated'}): {loaded['count']:,}"))


@sites.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove one list."""
    _ratings().remove(name)
    click.echo(plain(f"Removed {name}."))


def _ratings() -> "SiteRatings":
    from winnow_evidence.home import data_dir
    from winnow_evidence.sites import SiteRatings

    return SiteRatings(data_dir())
