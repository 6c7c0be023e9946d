"""`winnow factchecks`"""

import json
import sys
from datetime import datetime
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

_DAY = click.DateTime(["%Y-%m-%d"])


@click.group()
def factchecks() -> None:
    """Download, import and search published fact-checks."""


@factchecks.command()
@shrink_option
def update(shrink: bool) -> None:
    """Download the public ClaimReview feed (about 200 MB).

    The first fact-checks you add also download a 23 MB model from huggingface.co.
    They can be used while they are being indexed, and that can be interrupted.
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
@click.option("--since", type=_DAY, metavar="DATE", help="Only checks of this day (2026-03-14) or later.")
@click.option("--until", type=_DAY, metavar="DATE", help="Only checks of this day or earlier.")
@click.option("--checker", metavar="NAME", help="Only checks by those whose name has this in it.")
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
def search(
    text: tuple[str, ...], as_json: bool, since: datetime | None, until: datetime | None, checker: str | None
) -> None:
    """Find published checks of a claim, and your own. A TEXT of - reads one claim per line."""
    from winnow_evidence.factchecks.factcheck import CheckFilter

    checks = _checks()
    wanted = CheckFilter(since=since and since.date(), until=until and until.date(), checker=checker)
    piped = text == ("-",)
    lines = (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    failed = False
    fault: WinnowError | None
    for claim in lines if piped else [" ".join(text)]:
        if piped and not as_json:
            click.secho(f"> {plain(claim.strip())[:200]}", bold=True)
        try:
            findings = checks.search(claim.strip(), wanted, own=True)
        except WinnowError as error:
            matches, fault, limitation = [], error, None
        else:
            if not (findings.count or findings.matches):
                require_data(findings.model_dump(), "factchecks", "fact-checks")
            matches, limitation = findings.matches, findings.limitation
            fault = WinnowError("incomplete", findings.problem) if findings.problem else None
        failed |= bool(fault)
        if as_json:
            error_part = {"error": {"code": fault.code, "message": fault.message}} if fault else {}
            click.echo(json.dumps({"matches": [match.model_dump() for match in matches]} | error_part))
        else:
            click.echo(_readable(matches, complete=not fault, by_words=bool(limitation)))
            if remark := fault.message if fault else limitation:
                click.echo(plain(remark), err=True)
    if failed:
        raise SystemExit(1)


@factchecks.command()
def status() -> None:
    """Say how many fact-checks there are, and their age."""
    holdings = _checks().status()
    require_data(holdings, "factchecks", "fact-checks")
    click.echo(f"Fact-checks: {holdings['count']:,}, last updated {holdings['updated'][:10]}.")
    if holdings["limitation"]:
        click.echo(holdings["limitation"])


@factchecks.command()
@click.confirmation_option(prompt="Remove every downloaded and imported fact-check?")
def clear() -> None:
    """Remove all published fact-checks. Your flags stay."""
    _checks().clear()
    click.echo("Removed all fact-checks.")


def _checks() -> FactChecks:
    from winnow_evidence.factchecks import FactChecks
    from winnow_evidence.home import data_dir

    return FactChecks(data_dir())


def _readable(matches: list[Match], complete: bool, by_words: bool) -> str:
    """Words alone can't tell another claim from the same one, reworded."""
    same = [_entry(match, _same_heading(match)) for match in matches if match.kind == "similar"]
    heading = "On the same subject" if by_words else "Another claim on the same subject"
    related = [_entry(match, heading) for match in matches if match.kind == "related"]
    sought = "in these words" if by_words else "of this claim"
    none = f"No check {sought} was found." if complete else "The search could not be completed."
    return "\n\n".join((same or [none]) + related)


def _same_heading(match: Match) -> str:
    return "The opposite was checked" if match.stance == "denies" else "This claim was checked"


def _entry(match: Match, heading: str) -> str:
    source = ", ".join(filter(None, [match.checker, match.date]))
    rating = f"Rated: {match.rating or 'no rating given'}" + (f" ({source})" if source else "")
    return "\n  ".join(map(plain, filter(None, [f"{heading}: {match.claim}", rating, match.url])))
