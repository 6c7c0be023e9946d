import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click

from winnow.terminal import command_name, plain
from winnow_server.commands._importing import run_and_report
from winnow_server.commands._options import model_option

if TYPE_CHECKING:
    from winnow_evidence.inbox.answers import InboxClaim, InboxListing

SHOWN = 10


@click.command()
@click.argument("inputs", nargs=-1, metavar="[INPUT]...")
@click.option("--feeds", is_flag=True, help="Fetch the saved feeds too.")
@click.option("--forget", metavar="FEED", multiple=True, help="Stop saving this feed.")
@click.option("--top", type=click.IntRange(1), metavar="N", help=f"Show N claims, if not {SHOWN}.")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each claim; all, without --top.")
@model_option
def triage(
    inputs: tuple[str, ...],
    feeds: bool,
    forget: tuple[str, ...],
    top: int | None,
    as_json: bool,
    model: Path | None,
) -> None:
    """Put the claims worth checking into the desk's Inbox, and show the top of it.

    INPUT is the address of an article or of an RSS or Atom feed, a saved page or feed, or a table with a
    `text` or `url` column. A feed given by its address is saved for --feeds.

    If an input can't be read, the others still are, and the exit status is 1.
    """
    from winnow.checker import Checker
    from winnow_evidence.assessor import Assessor
    from winnow_evidence.home import data_dir
    from winnow_evidence.inbox.store import Inbox
    from winnow_evidence.inbox.triage import listing, take_in

    inbox, assessor = Inbox(data_dir()), Assessor(Checker.load(model), data_dir())
    for url in forget:
        inbox.forget_feed(url)
        click.echo(plain(f"Forgot the feed {url}"), err=True)
    saved = [feed.url for feed in inbox.feeds()]
    if feeds and not (saved or inputs):
        raise click.UsageError("No feed is saved yet. Give a feed's address once, and it will be.")
    wanted = list(dict.fromkeys([*inputs, *(saved if feeds else [])]))
    report = None
    if wanted:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            report = run_and_report(lambda progress: take_in(wanted, inbox, assessor, progress))
    _show(listing(inbox, assessor, top or (None if as_json else SHOWN)), as_json)
    if not (as_json or wanted):
        for url in saved:
            click.echo(plain(f"Saved feed: {url}"))
    if report and report.mendable:
        raise SystemExit(1)


def _show(top: InboxListing, as_json: bool) -> None:
    if as_json:
        for claim in top.claims:
            click.echo(json.dumps(claim.model_dump(mode="json")))
        return
    for number, claim in enumerate(top.claims, 1):
        click.echo(plain(f"{number:>3}. {claim.text}"))
        click.echo(plain(f"     {' · '.join(_facts(claim))}"))
    click.echo(f"{top.total:,} in the Inbox. Flag or dismiss them at the desk: `{command_name()} open`.")


def _facts(claim: InboxClaim) -> list[str]:
    facts = [f"said by {claim.speaker}"] if claim.speaker else []
    if sites := list(dict.fromkeys(mention.site for mention in claim.mentions if mention.site)):
        facts.append(sites[0] if claim.sites == 1 else f"{claim.sites:,} sites")
    facts.append(
        "articles: " + ", ".join(f"{count:,} {outcome}" for outcome, count in claim.outcomes.items())
    )
    if check := claim.check:
        relation = "denies a claim checked" if check.stance == "denies" else "checked"
        facts.append(f"{relation} by {check.checker or 'someone'}: {check.rating or 'no rating'}")
    return facts
