"""Outlets that a government or ruling party owns and directs, by their address or their dateline."""

import csv
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

# "BEIJING, May 4 (Xinhua) --" and "MOSCOW, May 4. /TASS/."
_DATELINE = re.compile(
    r"^(?:[A-Z][\w.,'’ /-]{2,60}? ?)?[(/](?P<agency>[^()/\n]{2,20})[)/](?: ?[-–—:]|(?<=/)\.)", re.MULTILINE
)
_OPENING = 600


class StateOutlet(NamedTuple):
    name: str
    owner: str
    domains: str
    datelines: str
    source: str


@cache
def state_outlets() -> list[StateOutlet]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as table:
        return [StateOutlet(**row) for row in csv.DictReader(table)]


@cache
def _by_sign() -> dict[str, StateOutlet]:
    return {
        sign: outlet
        for outlet in state_outlets()
        for sign in (*outlet.domains.split(), *outlet.datelines.split("|"))
    }


def at_address(host: str) -> StateOutlet | None:
    labels = host.split(".")
    domains = (".".join(labels[-count:]) for count in (2, 3))
    return next((_by_sign()[domain] for domain in domains if "." in domain and domain in _by_sign()), None)


def in_dateline(text: str) -> tuple[StateOutlet, str] | None:
    for dateline in _DATELINE.finditer(text, 0, _OPENING):
        if outlet := _by_sign().get(dateline["agency"]):
            return outlet, dateline[0].rstrip(" -–—:")
    return None
