"""One answer from all that is known. The first row of `TABLE` that applies decides."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from winnow.answer import Answer
from winnow.mirrors import original_address
from winnow.model.manifest import RELIABLE, SATIRE, SKIPPED, UNRELIABLE, UNSURE
from winnow.notices.shape import NoticeKind
from winnow_evidence.answer import Assessment, Basis, Evidence, Offer, Outcome
from winnow_evidence.factchecks.answers import Match
from winnow_evidence.flags.answers import MatchedFlag
from winnow_evidence.flags.values import in_words
from winnow_evidence.sites import platforms
from winnow_evidence.sites.lists.answers import Rating
from winnow_evidence.sites.scope import site_of

DISTRUST = "Don't share it or rely on it unless a source that you trust says the same."
COMPARE = "See whether a source that you trust says the same before you share it."
AS_A_JOKE = "Read it as a joke, and say so if you share it."
IS_IT_A_JOKE = "Make sure that it is meant as fact before you share it."
READ_CHECK = "Read the fact-check before you share this."
READ_ON = "Read on as usual. For a claim that matters, look for a second source."
READ_FLAG = "Read the flag and its sources before you share it."
CHECK_SITE = "Check this site: several of its articles tell more than one."

Rated = Literal["page", "copy", "passage"]

_RATED: dict[Rated, tuple[str, str]] = {
    "page": ("Rated {}", "This page was rated {}, which outranks the model."),
    "copy": (
        "A near copy is rated {}",
        "Nearly the same text was rated {}, at {}. The two may differ where it matters.",
    ),
    "passage": ("A passage is rated {}", "A passage of this page was rated {}."),
}
_DAMNING = re.compile("fake|false|conspiracy|deprecated", re.IGNORECASE)
_NOTICES = {  # The headline, and the next step.
    "pitch": ("Reads like a sales pitch or scam", "Don't pay, sign up or give your details on its word."),
    "lookalike": ("The address imitates a known outlet", "Go to the real outlet's site, and search there."),
    "declared-satire": ("The page says it is satire", AS_A_JOKE),
    "chain": ("Reads like a chain message", "Don't pass it on unless a source that you trust confirms it."),
    "paid": ("Paid content", "Read it as an advertisement."),
    "press-release": ("A press release", "It is one party's own account. Look for independent reporting."),
    "chatbot": ("Has leftovers from a chatbot", COMPARE),
    "state-controlled": ("From a state-controlled outlet", "Compare it with independent reporting."),
}


class Words(NamedTuple):
    headline: str
    detail: str
    next_step: str
    notice: NoticeKind | None = None


@dataclass(frozen=True)
class Known:
    answer: Answer
    evidence: Evidence

    def ratings(self, tone: str) -> list[Rating]:
        return [rating for rating in self.evidence.sites.ratings if rating.tone == tone]

    @property
    def site_verdict(self) -> str | None:
        return self.evidence.sites.check.verdict if self.evidence.sites.check else None


Finder = Callable[[Known], Words | None]
Condition = Callable[[Known], bool]


def rated(*ratings: str, next_step: str, what: Rated = "page") -> Finder:
    """`ratings` come gravest first."""
    headline, detail = _RATED[what]

    def find(known: Known) -> Words | None:
        for rating, flag in product(ratings, known.evidence.flags or ()):
            if flag.rating == rating and _what_is_rated(flag) == what:
                said, site = f"{in_words(rating).lower()} by {_rater(flag)}", site_of(flag.url) or "the desk"
                return Words(headline.format(said), detail.format(said, site), next_step)
        return None

    return find


def _what_is_rated(flag: MatchedFlag) -> Rated:
    return "passage" if flag.passage else "page" if flag.match == "address" else "copy"


def _rater(flag: MatchedFlag) -> str:
    rater = flag.rated_by or flag
    return "you" if rater.mine else str(rater.author) or "a colleague"


def noticed(*kinds: NoticeKind) -> Finder:
    def find(known: Known) -> Words | None:
        texts = {notice["kind"]: notice["text"] for notice in known.answer["notices"]}
        kind = next((kind for kind in kinds if kind in texts), None)
        return Words(_NOTICES[kind][0], texts[kind], _NOTICES[kind][1], kind) if kind else None

    return find


def listed(tone: str, next_step: str, *, damning: bool = False) -> Finder:
    """Lists err, so a list's word is always given as the list's."""

    def find(known: Known) -> Words | None:
        for rating in known.ratings(tone):
            if not damning or _DAMNING.search(rating.rating):
                said = {"good": "rates this site well", "bad": "rates this site poorly"}.get(tone)
                if damning or not said:
                    said = f"lists this site as {rating.rating.lower()}"
                source = f"{rating.list} ({rating.date})" if rating.date else rating.list
                detail = (
                    f"{source} on {rating.site}: “{rating.rating}”. That is about the site, not this page."
                )
                return Words(f"{rating.list} {said}", detail, next_step)
        return None

    return find


def site_checked(verdict: str, next_step: str) -> Finder:
    def find(known: Known) -> Words | None:
        check = known.evidence.sites.check
        if check and check.verdict == verdict:
            return Words(check.summary["headline"], check.summary["detail"], next_step)
        return None

    return find


def cited(known: Known) -> Words | None:
    for match in known.evidence.factchecks.matches:
        if match.kind == "address" and match.stance == "repeats" and match.finding != "true":
            return Words("A fact-check cites this page", _rating_of(match), READ_CHECK)
    return None


def repeats_falsehood(known: Known) -> Words | None:
    for match in known.evidence.factchecks.matches:
        if (match.kind, match.stance, match.finding) == ("similar", "repeats", "false") and match.sure:
            detail = f"{_rating_of(match)} Winnow matched that to this page automatically."
            return Words("Seems to repeat a claim rated false", detail, READ_CHECK)
    return None


def _rating_of(match: Match) -> str:
    checked = f"gave the rating “{match.rating}” to" if match.rating else "examined"
    return f"{match.checker or 'A fact-checker'} {checked} the claim “{match.claim.rstrip('.')}”."


def written(verdict: str, next_step: str) -> Finder:
    def find(known: Known) -> Words | None:
        return _writing(known, next_step) if known.answer["verdict"] == verdict else None

    return find


def _writing(known: Known, next_step: str) -> Words:
    summary = known.answer["summary"]
    return Words(summary["headline"], summary["detail"], next_step)


def always(known: Known) -> bool:
    return True


def no_list_vouches(known: Known) -> bool:
    return not known.ratings("good")


def nothing_vouches(known: Known) -> bool:
    return no_list_vouches(known) and known.site_verdict != RELIABLE


def cannot_tell(known: Known) -> bool:
    return known.answer["verdict"] == UNSURE


class Rule(NamedTuple):
    outcome: Outcome
    basis: Basis
    find: Finder
    provided: Condition = always
    caveat: str = ""


DOUBTING = ("misleading", "missing-context", "unproven")
doubted_passage = rated("false", *DOUBTING, next_step=READ_FLAG, what="passage")
rated_true = rated("true", next_step=READ_ON)

TABLE = (
    Rule("warning", "person", rated("false", "misleading", next_step=READ_FLAG)),
    Rule("satire", "person", rated("satire", next_step=AS_A_JOKE)),
    Rule("caution", "person", rated(*DOUBTING, next_step=READ_FLAG)),
    Rule("caution", "person", doubted_passage, lambda known: bool(rated_true(known))),
    Rule("clear", "person", rated_true),
    Rule("warning", "notice", noticed("pitch", "lookalike")),
    Rule(
        "warning", "person", rated("false", "misleading", next_step=READ_FLAG, what="copy"), nothing_vouches
    ),
    Rule("satire", "person", rated("satire", next_step=AS_A_JOKE, what="copy"), nothing_vouches),
    Rule("satire", "notice", noticed("declared-satire")),
    Rule("satire", "list", listed("satire", AS_A_JOKE)),
    Rule("satire", "site", site_checked(SATIRE, AS_A_JOKE), no_list_vouches),
    Rule("warning", "list", listed("bad", DISTRUST, damning=True), no_list_vouches),
    Rule("warning", "site", site_checked(UNRELIABLE, DISTRUST), no_list_vouches),
    Rule("caution", "fact-check", cited),
    Rule("caution", "fact-check", repeats_falsehood),
    Rule("warning", "writing", written(UNRELIABLE, COMPARE), nothing_vouches),
    Rule("caution", "notice", noticed("chain", "paid", "press-release", "chatbot", "state-controlled")),
    Rule("satire", "writing", written(SATIRE, IS_IT_A_JOKE), nothing_vouches),
    Rule("caution", "person", doubted_passage),
    Rule("caution", "person", rated("false", "satire", *DOUBTING, next_step=READ_FLAG, what="copy")),
    Rule("caution", "writing", written(UNRELIABLE, COMPARE), caveat="But the site is rated well."),
    Rule("caution", "writing", written(SATIRE, IS_IT_A_JOKE), caveat="But the site is rated well."),
    Rule("caution", "list", listed("bad", COMPARE), no_list_vouches),
    Rule("caution", "list", listed("bad", COMPARE), caveat="But another list rates it well."),
    Rule("caution", "site", site_checked(UNRELIABLE, COMPARE), caveat="But a list rates it well."),
    Rule("caution", "site", site_checked(SATIRE, IS_IT_A_JOKE), caveat="But a list rates it well."),
    Rule("clear", "person", rated("true", next_step=READ_ON, what="copy")),
    Rule("clear", "writing", written(RELIABLE, READ_ON)),
    Rule("clear", "list", listed("good", READ_ON), cannot_tell),
    Rule("clear", "site", site_checked(RELIABLE, READ_ON), cannot_tell),
)


def assessment_of(answer: Answer, evidence: Evidence) -> Assessment:
    known = Known(answer, evidence)
    for rule in TABLE:
        if (words := rule.find(known)) and rule.provided(known):
            words = words._replace(detail=f"{words.detail} {rule.caveat}".strip())
            return Assessment(outcome=rule.outcome, basis=rule.basis, **words._asdict())
    outcome: Outcome = "skipped" if answer["verdict"] == SKIPPED else "unsure"
    return Assessment(outcome=outcome, basis="writing", **_writing(known, _way_on(known))._asdict())


def site_check_offer(answer: Answer, evidence: Evidence) -> Offer | None:
    """It is the main offer where the page alone is a dead end."""
    site, url = evidence.sites.site, answer["url"] or ""
    if not site or url != original_address(url) or answer["reason"] == "not-english":
        return None
    has_own_writing = not platforms.carrier_kind(site)
    dead_end = answer["verdict"] in (UNSURE, SKIPPED)
    return "main" if dead_end and has_own_writing and not evidence.sites.check else "available"


def _way_on(known: Known) -> str:
    if known.evidence.sites.offer == "main":
        return CHECK_SITE
    if known.answer["reason"] == "not-an-article":
        return "Open one article, or select its text, and check that."
    return COMPARE
