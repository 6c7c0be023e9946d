"""Finds the phrases of `cues.toml` in a document."""

import tomllib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from winnow.text.document import Document
from winnow.text.keys import key
from winnow.text.lexicons import WORD_LISTS

Span = tuple[int, int]  # of tokens


class Cue(NamedTuple):
    keys: list[int]
    anchor: int  # the place of the word by which it is looked for
    list_name: str


def _by_anchor() -> dict[int, list[Cue]]:
    """Longest first. Going by each cue's most telling word leaves few places to look at."""
    lists = tomllib.loads(Path(__file__).with_name("cues.toml").read_text("utf-8"))
    phrases = [(cue.split("_"), name) for name, cues in lists.items() for cue in cues.split()]
    found: dict[int, list[Cue]] = {}
    for words, name in sorted(phrases, key=lambda phrase: -len(phrase[0])):
        anchor = max(words, key=lambda word: (word not in _COMMON, len(word)))
        found.setdefault(key(anchor), []).append(Cue(list(map(key, words)), words.index(anchor), name))
    return found


_COMMON = {*WORD_LISTS["stop"], "<number>"}
_CUES = _by_anchor()
# By a key's last 16 bits.
_MAY_ANCHOR = np.isin(np.arange(1 << 16), np.array(list(_CUES)).astype(np.uint16))


def find_cues(document: Document) -> dict[str, list[Span]]:
    """By list, with those that overlap made one. The words in capitals are the list `shouted`."""
    found = {"shouted": [(place, place + 1) for place in document.has("shouted").nonzero()[0].tolist()]}
    words = document.keys.tolist()
    for place in _MAY_ANCHOR.take(document.keys.astype(np.uint16)).nonzero()[0].tolist():
        for keys, anchor, name in _CUES.get(words[place], ()):
            start = place - anchor
            if words[start : start + len(keys)] == keys:
                spans = found.setdefault(name, [])
                stop = start + len(keys)
                if spans and spans[-1][1] > start:
                    earlier = spans.pop()
                    start, stop = min(start, earlier[0]), max(stop, earlier[1])
                spans.append((start, stop))
    return found
