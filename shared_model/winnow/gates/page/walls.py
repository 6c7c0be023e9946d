"""Pages that stand in front of an article: cookie walls and paywall stubs."""

import re

from winnow.gates.page.layout import Layout
from winnow.page import Page

_LONGEST_NOTICE = 6_000
LONGEST_STUB = 1_600
_LONGEST_UNMARKED_STUB = 800
_PAGE_TEXT_READ = 100_000

_TRACKING = (
    *("cookie", "consent", "privacy", "personal data", "personalis", "personaliz", "legitimate interest"),
    *("adblock", "ad block", "ad-block"),
)
_NOTICE = re.compile(
    r"\b(?:we|partners|site|website)\b[^.]{0,60}\b(?:use|uses|store|process|set)\b"
    r"[^.]{0,80}(?:cookies|data|device)"
    r"|(?:accept|reject|allow) (?:all|cookies)|(?:disable|turn off) your ad"
)
_ADDRESSES_READER = re.compile(r"\b(?:we|our|you|your|this (?:web)?site)\b")
_REPORTS = re.compile(r"\b(?:said|says|told|wrote|according to)\b")

_GAIN_ACCESS = (
    r"(?:subscri|sign (?:in|up)|log ?in|register\b|an? (?:\w+ )?(?:member|account)|membership|trial)"
)
_READ_ON = (
    r"(?:(?:continue|keep|carry on|finish) reading|read (?:on\b|the (?:full|rest|whole)|"
    r"this (?:article|story))|unlock (?:this|the) (?:full )?(?:article|story|post))"
)
_PAYWALL = re.compile(
    rf"{_GAIN_ACCESS}[^.!?]{{0,60}} {_READ_ON}"
    rf"|(?:to {_READ_ON}|{_READ_ON}(?: with| by|\?)).{{0,60}}{_GAIN_ACCESS}"
    r"|(?:subscribe|sign in|log ?in|register)(?: now)? to continue|to continue,? please (?:sub|sign|log|reg)"
    r"|(?:article|story|post|content) is (?:\w+ ){0,3}(?:for|to) (?:\w+ ){0,2}(?:subscribers|members)"
    r"|(?:reached|used|read) (?:\w+ ){1,4}free (?:articles?|stories)|reached your (?:\w+ ){0,2}limit"
)
_SUBSCRIBED = re.compile(r"already (?:a (?:subscriber|member)|subscribed)|(?:subscribers|members)[ -]only")


def is_wall(page: Page, layout: Layout) -> bool:
    return _is_cookie_wall(page.article.text) or _is_paywall_stub(page, layout)


def _is_cookie_wall(text: str) -> bool:
    """Whether much of the text is the site asking for consent, as opposed to a report about that."""
    if len(text) > _LONGEST_NOTICE:
        return False
    text = text.lower()
    mentioned = [word for word in _TRACKING if word in text]
    if not mentioned:
        return False
    tracking = [line for line in text.split("\n") if any(word in line for word in mentioned)]
    asking = [line for line in tracking if _ADDRESSES_READER.search(line) and not _REPORTS.search(line)]
    return sum(map(len, asking)) > 0.4 * len(text) and any(map(_NOTICE.search, asking))


def _is_paywall_stub(page: Page, layout: Layout) -> bool:
    """Whether a short text is only the opening of an article that must be paid for."""
    length = len(page.article.text)
    if length > LONGEST_STUB:
        return False
    said = _without_story(" ".join(layout.page_text[:_PAGE_TEXT_READ].split()), page.article.text).lower()
    if _PAYWALL.search(said):
        return True
    # These also appear around short articles that are whole.
    hinted = page.imprint.must_be_paid_for or _SUBSCRIBED.search(said) is not None
    return hinted and length < _LONGEST_UNMARKED_STUB


def _without_story(page_text: str, story: str) -> str:
    """An offer after which the story goes on is no wall."""
    paragraphs = story.splitlines() or [""]
    start = page_text.find(paragraphs[0])
    end = page_text.find(paragraphs[max(len(paragraphs) - 2, 0)], start)
    return page_text[:start] + page_text[end:] if 0 <= start < end else page_text
