"""`winnow sites`"""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow.terminal import plain
from winnow_server.commands._importing import (
    files_argument,
    require_data,
    run_import,
    run_update,
    shrink_option,
)
from winnow_server.commands._options import model_option

if TYPE_CHECKING:
    from winnow_evidence.sites import SiteRatings
    from winnow_evidence.sites.checks.answers import SiteCheck
    from winnow_evidence.sites.checks.store import SiteChecks


@click.group()
def sites() -> None:
    """Check news sites by their articles, and keep lists that rate them."""


@sites.command()
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each site.")
@click.option("--no-keep", is_flag=True, help="Don't store the results.")
@model_option
def check(inputs: tuple[str, ...], as_json: bool, no_keep: bool, model: Path | None) -> None:
    """Judge sites by several of their articles.

    INPUT is a site's address, of which Winnow fetches up to eight articles as robots.txt allows; or a table
    of articles, whose rows are grouped by the site of their `url`. A result is kept for 30 days, and serves
    that site's later articles.
    """
    from winnow.checker import shared_checker
    from winnow_evidence.sites.checks.inputs import check_sites

    faults = []

    def fault(message: str) -> None:
        faults.append(message)
        click.echo(plain(message), err=True)

    for result in check_sites(shared_checker(model).bundle, inputs, fault):
        if not no_keep:
            _checks().keep([result])
        click.echo(json.dumps(result.model_dump()) if as_json else "\n".join(map(plain, _lines(result))))
    if faults:
        raise SystemExit(1)


def _lines(result: SiteCheck) -> list[str]:
    summary = result.summary
    return [
        f"{result.site}: {summary['headline']}",
        *(f"  {sentence}" for sentence in (summary["detail"], summary["track_record"]) if sentence),
        *(f"    {each.verdict:<10}  {each.title or each.url:.100}" for each in result.articles),
        "",
    ]


@sites.command()
def checked() -> None:
    """List the site checks that are kept."""
    kept = _checks().all()
    for result in kept:
        click.echo(plain(f"{result.checked[:10]}  {result.site}: {result.summary['headline']}"))
    if not kept:
        click.echo("No site check is kept.")


@sites.command()
@click.argument("address", required=False)
@click.option("--all", "everything", is_flag=True, help="Forget every site.")
def forget(address: str | None, everything: bool) -> None:
    """Forget a site's check."""
    from winnow_evidence.sites.scope import site_of
    from winnow_evidence.updates import counted

    if bool(address) == everything:
        raise click.UsageError("Name a site, or give --all.")
    site = address and (site_of(_as_url(address)) or address)
    click.echo(f"Forgot {counted(_checks().forget(site), 'site check')}.")


@sites.command()
@shrink_option
def update(shrink: bool) -> None:
    """Download CRED-1, a list of doubtful sites."""
    run_update(_ratings().update, shrink)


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
    found = _ratings().for_page(_as_url(address)).model_dump()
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


def _as_url(address: str) -> str:
    return address if "://" in address else f"https://{address}"


def _checks() -> SiteChecks:
    from winnow_evidence.home import data_dir
    from winnow_evidence.sites.checks.store import SiteChecks

    return SiteChecks(data_dir())


def _ratings() -> SiteRatings:
    from winnow_evidence.home import data_dir
    from winnow_evidence.sites import SiteRatings

    return SiteRatings(data_dir())
