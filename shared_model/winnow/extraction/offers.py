"""Offers to subscribe, join or sign up, wherever the site has put them."""

import re
from collections.abc import Iterator

from winnow.extraction.lines import Line
from winnow.extraction.parsing import Element
from winnow.extraction.region import Region

_LONGEST_OFFER = 400
_PERK = (
    r"\b(?:subscri\w+|members?(?:hip)?|newsletters?|inbox|accounts?|access|trial|free|journalism|articles?"
    r"|stor(?:y|ies)|apps?|channel|e-?mails?|months?|updates|alerts|unlimited|exclusive|digital|ads?"
    r"|editions?"
    r"|devices?|puzzles|crosswords?|columnists|cancel|podcasts)\b"
)
_CALL = re.compile(
    r"\W*(?:please |to [^,.]{3,50}, (?:please )?)?"
    r"(?:subscribe|sign (?:up|in)|log ?in|follow us|follow [^.]{1,50} on (?:twitter|x|facebook|instagram)"
    r"|click here|cancel (?:at )?any ?time"
    r"|already (?:a (?:\w+ )?(?:subscriber|member)|have an account|subscribed|registered)"
    r"|(?:for )?(?:members|subscribers)[ -]only|(?:members|subscribers) (?:also )?(?:get|enjoy)"
    r"|become an? (?:\w+ )?(?:member|subscriber|supporter|patron)|support (?:our|us|\w+ journalism)"
    r"|this (?:article|story|content) is (?:\w+ ){1,4}(?:subscribers|members)"
    r"|you(?: have|['’]ve) (?:\w+ ){1,5}(?:articles?|stories|limit)|unlimited (?:\w+ )?access"
    r"|(?:join|register|create|get|enjoy|unlock|try|start|upgrade|download|donate|read|continue|keep reading)"
    rf"(?=[^.]{{0,80}}{_PERK})"
    r"(?=.*\b(?:our|your|us|unlimited|free|subscri\w+|members?(?:hip)?|access)\b))\b",
    re.IGNORECASE,
)
_SALES_TALK = re.compile(_PERK, re.IGNORECASE)
_REPORTING = re.compile(r"\b(?:said|says|told|was|were|had)\b|[“\"]")


def offers(region: Region) -> Iterator[Line]:
    """Each call to subscribe, with as much around it as is sales talk."""
    weighed: set[Element] = set()
    for line in filter(_calls, region.lines):
        yield line
        inner = {line}
        for box in region.boxes(line):
            if box in weighed:
                break
            weighed.add(box)
            added = [each for each in region.held[box] if each not in inner]
            if not _is_sales_talk(added):
                break
            yield from added
            inner.update(added)


def _calls(line: Line) -> bool:
    text = line.text
    if line.quotation is not None or len(text) > _LONGEST_OFFER:
        return False
    after_hook = max(text.find("? "), text.find("! "), text.find(". ", 0, 60)) + 1
    return bool(
        _CALL.match(text) or (after_hook and _CALL.match(text, after_hook))
    ) and not _REPORTING.search(text)


def _is_sales_talk(lines: list[Line]) -> bool:
    prose = [line.text for line in lines if line.is_prose]
    if any(len(text) > _LONGEST_OFFER or _REPORTING.search(text) for text in prose):
        return False
    return sum(_SALES_TALK.search(text) is not None for text in prose) >= 0.6 * len(prose)
