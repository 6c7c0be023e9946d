"""Press releases that carry no label, known by where they are published or by how they end."""

import re

from winnow.notices.telltales import SearchableText, Telltale

_WIRES = (
    *(
        "prnewswire.com",
        "prnewswire.co.uk",
        "businesswire.com",
        "globenewswire.com",
        "prweb.com",
        "newswire.com",
    ),
    *("newswire.ca", "einpresswire.com", "accesswire.com", "accessnewswire.com", "openpr.com", "prlog.org"),
    *("eurekalert.org", "newswise.com", "alphagalileo.org"),
)
_END_MARK = re.compile(
    r"\n(?:# ?# ?#|[-–] ?(?:30|[Ee]nds|ENDS) ?[-–]|ENDS|SOURCE [A-Z][^\n:]{2,80}) *(?:\n|$)"
)
_ABOUT = re.compile(
    r"\nAbout (?!the [Aa]uthor|[Tt]his|[Uu]s\b)(?:the )?[A-Z][^\n.?]{1,70}\.?:? *(?:\n|(?<=:))"
)
_HABITS = (
    Telltale(
        r"<today announced|today unveiled|today launched|today reported|announced today>",
        r"(?:is|are) <pleased|proud|thrilled|delighted|excited> to announce",
    ),
    Telltale(
        r"for <more information|further information|additional information>[^.\n]{0,80}(?:visit|contact|call"
        r"|go to)",
        r"<learn more>(?: at|[^.\n]{0,60}visit)",
    ),
    Telltale(r"forward-<looking statements>"),
    Telltale(
        r", (?:an?|the) (?:\w+ )?<leading|leader|premier> (?:[\w-]+ ){0,4}(?:provider|company|supplier|maker"
        r"|developer|in)"
    ),
)


def wire_service(host: str) -> str | None:
    return next((wire for wire in _WIRES if f".{host}".endswith(f".{wire}")), None)


def release_ending(searched: SearchableText) -> str | None:
    """An end mark, or a closing "About the company" in a text with a release's habits."""
    end_mark, about = _END_MARK.search(searched.text), _ABOUT.search(searched.text)
    if end_mark and (about or end_mark[0].strip().startswith(("#", "SOURCE", "ENDS"))):
        return (about or end_mark)[0].strip()
    habits = list(filter(None, map(searched.own, _HABITS)))
    return habits[0].sentence if len(habits) >= (1 if about else 3) else None
