"""What deserves a checker's hour: a checkable claim that is spreading, recent, and has someone to ask."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

# How an article is assessed counts for less than one more site carrying the claim: loud is not important.
DOUBT = {"warning": 1.3, "caution": 1.2, "unsure": 1.1, "clear": 1.0, "skipped": 0.8, "satire": 0.15}
NAMED_SPEAKER = 1.15
FRESH_DAYS = 7


class Contender(NamedTuple):
    id: int
    score: float
    sites: int
    outcomes: str  # Of the articles that carry it, with commas between.
    has_speaker: bool
    days_old: float
    source: str  # The site where it was first seen.


def ranked(contenders: Iterable[Contender]) -> list[int]:
    """Their ids, the best first. A site's second claim counts half, its third a third, and so on."""
    taken: Counter[str] = Counter()
    priorities = {}
    for priority, contender in sorted(((_priority(each), each) for each in contenders), reverse=True):
        taken[contender.source] += 1
        priorities[contender.id] = priority / taken[contender.source]
    return sorted(priorities, key=priorities.__getitem__, reverse=True)


def _priority(claim: Contender) -> float:
    spread = 1 + math.log2(max(claim.sites, 1)) / 2
    doubt = max(DOUBT[outcome] for outcome in claim.outcomes.split(","))
    freshness = 1 + FRESH_DAYS / (FRESH_DAYS + max(claim.days_old, 0))
    worth = -math.log(1.02 - claim.score)  # Scores crowd near 1, and this spreads them out.
    return worth * spread * doubt * freshness * (NAMED_SPEAKER if claim.has_speaker else 1)
