"""Two people's edits of one text, made apart. Nothing that either wrote is lost or doubled."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

CONFLICT = "[Conflicting edit, made at the same time:]"

_TOKEN = re.compile(r"\w+|\W")
_LOOK_AHEAD = 50  # Lines. It keeps the search for extended and moved ones short in a text rewritten whole.


class Hunk(NamedTuple):
    """`lines` take the place of the base's from `start` up to `end`."""

    start: int
    end: int
    lines: list[str]


@lru_cache(maxsize=64)  # A history is added up again at every change.
def merged_text(base: str, first: str, second: str) -> str:
    """What both added is joined. Lines that both reworded stay in both forms, with `CONFLICT` between."""
    old, *versions = (text.split("\n") if text else [] for text in (base, first, second))
    ours, theirs = (list(_hunks(old, version)) for version in versions)
    _follow_moves(old, ours, theirs)
    _follow_moves(old, theirs, ours)
    hunks = ours + theirs
    hunks.sort(key=lambda hunk: (hunk.start, hunk.end > hunk.start))
    lines: list[str] = []
    copied = reworded = 0  # How far into the base each has come.
    for last, hunk in zip([None, *hunks], hunks, strict=False):
        lines += old[copied : hunk.start]
        if last and (joined := _joined(old, last, hunk)):
            lines[len(lines) - len(last.lines) :] = joined
        elif hunk.lines and hunk.start < min(hunk.end, reworded):
            lines += [CONFLICT, *hunk.lines]
        else:
            lines += hunk.lines
        copied = max(copied, hunk.end)
        if hunk.lines:
            reworded = max(reworded, hunk.end)
    return "\n".join(lines + old[copied:]).strip()


def _hunks(old: list[str], new: list[str]) -> Iterator[Hunk]:
    """A line that only gained words is a hunk by itself."""
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            continue
        for place in range(start, end):
            nearby = range(new_start, min(new_end, new_start + _LOOK_AHEAD))
            extended = next((other for other in nearby if _additions(old[place], new[other])), None)
            if extended is not None:
                if start < place or new_start < extended:
                    yield Hunk(start, place, new[new_start:extended])
                yield Hunk(place, place + 1, [new[extended]])
                start, new_start = place + 1, extended + 1
        if start < end or new_start < new_end:
            yield Hunk(start, end, new[new_start:new_end])


def _follow_moves(old: list[str], movers: list[Hunk], others: list[Hunk]) -> None:
    """A line that one side moved, and the other extended or moved too, stands once, in its new place."""
    taken_out = [
        {old[place] for hunk in side for place in range(hunk.start, hunk.end)} for side in (movers, others)
    ]
    for line in sorted(taken_out[0] & taken_out[1])[:_LOOK_AHEAD]:
        here, there = _forms_of(line, movers), _forms_of(line, others)
        if len(here) == len(there) == 1:
            [(hunk, place)], [(other, other_place)] = here, there
            if old[hunk.start : hunk.end] != [line] and (hunk.start, hunk.end) != (other.start, other.end):
                hunk.lines[place] = _woven(line, hunk.lines[place], other.lines.pop(other_place)) or line


def _forms_of(line: str, hunks: list[Hunk]) -> list[tuple[Hunk, int]]:
    return [(hunk, place) for hunk in hunks for place, new in enumerate(hunk.lines) if _additions(line, new)]


def _joined(old: list[str], one: Hunk, other: Hunk) -> list[str] | None:
    """The one text that two hunks in one place amount to, if there is one."""
    if (one.start, one.end) != (other.start, other.end):
        return None
    if longer := _continuation(one.lines, other.lines):
        return longer
    is_one_line = one.end - one.start == len(one.lines) == len(other.lines) == 1
    woven = is_one_line and _woven(old[one.start], one.lines[0], other.lines[0])
    return [woven] if woven else None


def _woven(line: str, one: str, other: str) -> str | None:
    """The line with the words that each added. None if either took any away."""
    ours, theirs = _additions(line, one), _additions(line, other)
    if not (ours and theirs):
        return None
    tokens: list[str] = []
    for added, also, token in zip(ours, theirs, [*_TOKEN.findall(line), ""], strict=True):
        tokens += [*(_continuation(added, also) or added + also), token]
    return "".join(tokens)


def _continuation(one: list[str], other: list[str]) -> list[str] | None:
    """The longer, if it begins with all of the shorter."""
    shorter, longer = sorted((one, other), key=len)
    return longer if longer[: len(shorter)] == shorter else None


def _additions(line: str, extended: str) -> list[list[str]] | None:
    """What `extended` has before each token of `line`, and after the last. None if it lacks any."""
    if not 0 < len(line) <= len(extended):
        return None
    tokens, position, additions = _TOKEN.findall(extended), 0, []
    for token in _TOKEN.findall(line):
        try:
            found = tokens.index(token, position)
        except ValueError:
            return None
        additions.append(tokens[position:found])
        position = found + 1
    return [*additions, tokens[position:]]
