"""A claim's speaker and setting, in Aslam et al.'s groups. The patterns that fill them are ours."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np

from winnow.errors import WinnowError
from winnow.model.arrays import Array
from winnow_lab.example import Example
from winnow_lab.papers.sources import COUNTS

UNKNOWN, OTHER = "unknown", "other"
Credit = Literal["given", "others"]  # the speaker's counts: as given, or less the claim itself

GROUPS = {  # The first pattern that matches decides.
    "party": {"republican": "^republican$", "democrat": "^democrat$"},
    "job": {
        "president": r"^(former |vice )?president(-elect| of the united states|ial candidate)?$",
        "state representative": r"state (rep|sen|assembly|del|leg|house)|assembly|delegate|legislat",
        "US representative": r"senat|representative|congress|house|(major|minor)ity leader",
        "media": r"host|columnist|journalist|radio|\btv\b|news|media|blog|editor|author|commentator|pundit",
        "government": r"governor|mayor|secretary|attorney general|commissioner|county|council|treasurer",
        "company": r"business|\bceo\b|company|founder|owner|entrepreneur|executive",
        "office director": r"director|chair|manager|president",
    },
    "context": {
        "social media": r"tweet|twitter|facebook|social media|instagram|youtube|meme|e-?mail",
        "ad": r"\bads?\b|advert|commercial|mailer|flier|flyer|billboard|robocall",
        "interview": r"interview|debate|speech|conference|remarks|comments|address",
        "website": r"web|blog|online|internet",
        "news": r"news|press|article|column|op-ed|editorial",
        "show": r"show|program|episode|broadcast|this week|radio|\btv\b",
    },
    "subject": {
        "health": r"health|medica|abortion|drugs|ebola",
        "economy": r"econom|jobs|tax|budget|deficit|debt|financ|income|trade|business|stimulus|poverty",
        "elections": r"election|campaign|candidate|voting|polls|congress|ethics",
        "security": r"crim|guns|terror|military|foreign|iraq|afghan|homeland|immigra",
        "education": r"education|children",
        "environment": r"energy|environment|climate|oil|transport",
    },
}


def group_of(attribute: str, value: str) -> str:
    value = value.strip().lower()
    if value in ("", "none"):
        return UNKNOWN
    return next((name for name, pattern in GROUPS[attribute].items() if re.search(pattern, value)), OTHER)


def attributes(claims: Sequence[Example], credit: Credit) -> Array:
    """A row for each claim: a 0 or 1 for each group, then the counts, which are not yet scaled."""
    return np.array(
        [[*_groups(claim.columns), *counts(claim, credit).values()] for claim in claims], np.float32
    )


def _groups(columns: Mapping[str, str]) -> list[bool]:
    found = {attribute: group_of(attribute, columns.get(attribute, "")) for attribute in GROUPS}
    return [found[attribute] == name for attribute in GROUPS for name in (*GROUPS[attribute], UNKNOWN, OTHER)]


def counts(claim: Example, credit: Credit) -> dict[str, int]:
    try:
        found = {name: int(float(claim.columns.get(name) or 0)) for name in COUNTS}
    except (ValueError, OverflowError) as error:
        raise WinnowError(
            "bad-file",
            f"The claim “{claim.article.text:.60}” has a credit count that is no number. Mend its row.",
        ) from error
    if credit == "others" and claim.label == "false":  # LIAR keeps no count of true claims.
        found["false_counts"] = max(found["false_counts"] - 1, 0)
    return found
