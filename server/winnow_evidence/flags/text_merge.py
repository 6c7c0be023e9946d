"""Two people's edits of one text, made apart. Nothing that either wrote is lost or doubled."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

CONFLICT = "[Conflicting edit, made at the same time:]"

_TOKEN = re.compile(r"\w+|\W")
_LOOK_AHEAD = 50  # How many new lines may stand before a line's extended form.


class Hunk(NamedTuple):
    """`lines` take the place of the base's from `start` up to `end`."""

    start: int
    end: int
    lines: list[str]


def merged_text(base: str, first: str, second: str) -> str:
    """What both added is joined. Lines that both reworded stay in both forms, with `CONFLICT` between."""
    old, *versions = (text.split("\n") if text else [] for text in (base, first, second))
    hunks = [hunk for version in versions for hunk in _hunks(old, version)]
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


def _joined(old: list[str], one: Hunk, other: Hunk) -> list[str] | None:
    """The one text that two hunks in one place amount to, if there is one."""
    if (one.start, one.end) != (other.start, other.end):
        return None
    if longer := _continuation(one.lines, other.lines):
        return longer
    if not one.end - one.start == len(one.lines) == len(other.lines) == 1:
        return None
    line = old[one.start]
    ours, theirs = _additions(line, one.lines[0]), _additions(line, other.lines[0])
    if not (ours and theirs):
        return None
    tokens: list[str] = []
    for added, also, token in zip(ours, theirs, [*_TOKEN.findall(line), ""], strict=True):
        tokens += [*(_continuation(added, also) or added + also), token]
    return ["".join(tokens)]


def _continuation(one: list[str], other: list[str]) -> list[str] | None:
    """The longer, if it begins with all of the shorter."""
    shorter, longer = sorted((one, other), key=len)
    return longer if longer[: len(shorter)] == shorter else None


def _additions(line: str, extended: str) -> list[list[str]] | None:
    """What `extended` has before each token of `line`, and after the last. None if it lacks any."""
    if not 0 < len(line) < len(extended):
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
