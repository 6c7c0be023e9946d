"""Into the Inbox, and out of it: reading articles for their claims, listing them, and flagging one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from winnow.checker import page_of
from winnow.claims import find_claims
from winnow.errors import WinnowError
from winnow.files.fields import TableNotes
from winnow.files.items import Item
from winnow.files.links import web_address
from winnow_evidence.addresses import address_key
from winnow_evidence.assessor import Assessor
from winnow_evidence.flags.entries import MAX_CHARS, NewFlag, entered
from winnow_evidence.inbox.answers import InboxClaim, InboxListing
from winnow_evidence.inbox.sources import articles_in
from winnow_evidence.inbox.store import AssessedArticle, Inbox
from winnow_evidence.updates import FAULTS_SHOWN, Progress, Report, counted, no_progress

SAVED_AT_ONCE = 50


def take_in(
    inputs: Sequence[str], inbox: Inbox, assessor: Assessor, progress: Progress = no_progress
) -> Report:
    """Read the inputs into the Inbox. What was read before a fault or a cancellation stays."""
    report, tally = Report(), Counter[str]()

    def note_table(name: str, notes: TableNotes) -> None:
        report.notes += [f"{name}: {line}" for line in notes.lines()]

    def note_fault(item: Item, error: WinnowError) -> None:
        tally["failed"] += 1
        report.mendable = True
        if len(report.faults) < FAULTS_SHOWN:
            report.faults.append(
                error.message if str(item.id) in error.message else f"{item.id}: {error.message}"
            )

    def assessed() -> Iterator[AssessedArticle]:
        for done, item in enumerate(articles_in(inputs, inbox, note_table), 1):
            if item.error:
                note_fault(item, item.error)
            elif not item.request:
                tally["known"] += 1
            else:
                try:
                    yield _assessed(item, assessor)
                except WinnowError as error:
                    note_fault(item, error)
            progress("Reading articles", done, None)

    batch: list[AssessedArticle] = []
    try:
        for article in assessed():
            batch.append(article)
            if len(batch) == SAVED_AT_ONCE:
                full, batch = batch, []
                tally.update(inbox.add(full))
    finally:
        tally.update(inbox.add(batch))
    report.summary = _summary(tally)
    return report


def _assessed(item: Item, assessor: Assessor) -> AssessedArticle:
    html, text, title, url = map(item.request.get, ("html", "text", "title", "url"))
    page = page_of(html, text, title, url)
    [answer] = assessor.assess_pages([page], [url])
    # A saved page has only its own word for its address: enough for a link, not to borrow a rating.
    link = url or web_address(page.canonical or "")
    return AssessedArticle(
        url=link if link and address_key(link) else None,
        title=page.article.title,
        text=page.article.text,
        date=page.date,
        outcome=answer["assessment"]["outcome"],
        headline=answer["assessment"]["headline"],
        claims=find_claims(page.article),  # A page with too little to judge can still make a claim.
    )


def _summary(tally: Counter[str]) -> str:
    asides = {
        "settled": f"{counted(tally['settled'], 'repeat')} of what you flagged or dismissed stayed out.",
        "claimless": f"{tally['claimless']:,} had no claim worth checking.",
        "known": f"{tally['known']:,} had been read before.",
        "failed": f"{tally['failed']:,} could not be read.",
    }
    found = f"{counted(tally['new'], 'new claim')} and {counted(tally['repeated'], 'repeat')}"
    opening = f"Read {counted(tally['read'], 'article')}: {found}."
    return " ".join([opening, *(words for name, words in asides.items() if tally[name])])


def listing(inbox: Inbox, assessor: Assessor, limit: int | None) -> InboxListing:
    """The top claims, those already checked last. Checks are looked up now, so that none is stale."""
    top = inbox.top(limit)
    checks = assessor.factchecks.same_claim([claim.text for claim in top.claims], own=True)
    for claim, check in zip(top.claims, checks, strict=True):
        claim.check = check
    top.claims.sort(key=lambda claim: claim.check is not None)
    return top


def flag_claim(id: int, inbox: Inbox, assessor: Assessor) -> str:
    """Flag it as a passage of the first article that carried it, and give the flag's id."""

    def make_flag(claim: InboxClaim, text: str) -> str:
        first, *others = claim.mentions
        also = list(dict.fromkeys(other.url[:1000] for other in others if other.url))
        new = entered(
            NewFlag,
            url=first.url or "",
            title=first.title,
            text=text,
            date=first.date,
            passage=claim.text,
            claim=claim.text,
            claimant=(claim.speaker or "")[: MAX_CHARS["claimant"]],
            note="\n".join(["Also carried by:", *also]) if also else "",
        )
        return str(assessor.flags.add(new.id, new.capture(assessor), new).id)

    return inbox.flag(id, make_flag)
