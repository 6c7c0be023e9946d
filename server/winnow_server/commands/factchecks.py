"""`winnow factchecks`"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow.errors import WinnowError
from winnow.terminal import plain
from winnow_server.commands._importing import (
    files_argument,
    require_data,
    run_import,
    run_update,
    shrink_option,
)

if TYPE_CHECKING:
    from winnow_evidence.factchecks import FactChecks
    from winnow_evidence.factchecks.answers import Match


@click.group()
def factchecks() -> None:
    """Download, import and search published fact-checks."""


@factchecks.command()
@shrink_option
def update(shrink: bool) -> None:
    """Download the public ClaimReview feed (about 200 MB).

    The first fact-checks you add also download a 23 MB model from huggingface.co.
    """
    run_update(_checks().update, shrink)


@factchecks.command("import")
@files_argument
def import_(files: tuple[Path, ...]) -> None:
    """Add checks from ClaimReview JSON-LD or tables.

    A table needs a claim column. It may have rating, url, title, date, checker, claimant, claim_url and id.
    """
    run_import(lambda progress: _checks().import_files(files, progress))


@factchecks.command()
@click.option("--json", "as_json", is_flag=True, help="Print the best five as one line of JSON per claim.")
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
def search(text: tuple[str, ...], as_json: bool) -> None:
    """Find checks of a claim. A TEXT of - reads one claim per line."""
    checks = _checks()
    require_data(checks.status(), "factchecks", "fact-checks")
    piped = text == ("-",)
    lines = (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    failed = False
    for claim in lines if piped else [" ".join(text)]:
        if piped and not as_json:
            click.secho(f"> {plain(claim.strip())[:200]}", bold=True)
        try:
            findings = checks.search(claim.strip())
        except WinnowError as error:
            failed = True
            fault = json.dumps({"matches": [], "error": {"code": error.code, "message": error.message}})
            click.echo(fault if as_json else error.message, err=not as_json)
            continue
        require_data(findings.model_dump(), "factchecks", "fact-checks")
        click.echo(
            json.dumps(findings.model_dump(include={"matches"})) if as_json else _readable(findings.matches)
        )
    if failed:
        raise SystemExit(1)


@factchecks.command()
def status() -> None:
    """Say how many fact-checks there are, and their age."""
    holdings = _checks().status()
    require_data(holdings, "factchecks", "fact-checks")
    click.echo(f"Fact-checks: {holdings['count']:,}, last updated {holdings['updated'][:10]}.")


@factchecks.command()
@click.confirmation_option(prompt="Remove every downloaded and imported fact-check?")
def clear() -> None:
    """Remove all published fact-checks. Your flags stay."""
    _checks().clear()
    click.echo("Removed all fact-checks.")


def _checks() -> "FactChecks":
    from winnow_evidence.factchecks import FactChecks
    from winnow_evidence.home import data_dir

    return FactChecks(data_dir())


def _readable(matches: list["Match"]) -> str:
    headings = {"similar": "A similar claim was checked", "related": "Possibly related"}
    entries = []
    for match in matches:
        if match.kind in headings:
            source = ", ".join(filter(None, [match.checker, match.date]))
            rating = f"Rated: {match.rating or 'no rating given'}" + (f" ({source})" if source else "")
            lines = filter(None, [f"{headings[match.kind]}: {match.claim}", rating, match.url])
            entries.append("\n  ".join(map(plain, lines)))
    return "\n\n".join(entries) or "No check of this claim was found."
