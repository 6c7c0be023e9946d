"""Syllables, counted as textstat does without its downloadable dictionary: by Pyphen's hyphenation points.

A pattern gives a level to each gap between its letters, and the highest level in a gap holds. Pyphen tries
every substring of a word; this reads each letter once.
"""

import pyphen

# A run of gaps is one integer, with the last gap lowest. Level n is n ones, so that "or" keeps the higher.
_GAP_BITS = 16


def _levels_by_tail() -> dict[str, int]:
    """For each start of a pattern, the levels of all the patterns that end where it does."""
    levels = {"": 0}
    for letters, (first, numbers) in pyphen.Pyphen(lang="en_US").hd.patterns.items():
        for end in range(1, len(letters) + 1):
            levels.setdefault(letters[:end], 0)
        for gap, number in enumerate(numbers, first):
            levels[letters] |= (2**number - 1) << _GAP_BITS * (len(letters) - gap)
    for tail in sorted(levels, key=len):
        shorter = tail[1:]
        while shorter not in levels:
            shorter = shorter[1:]
        levels[tail] |= levels[shorter]
    return levels


_LEVELS = _levels_by_tail()


def count_syllables(word: str) -> int:
    """`word` is in lower case."""
    padded = f".{word.replace('-', '')}."
    tail, levels = "", 0
    for letter in padded:
        tail += letter
        while tail not in _LEVELS:
            tail = tail[1:]
        levels = levels << _GAP_BITS | _LEVELS[tail]
    gaps = memoryview(levels.to_bytes(2 * len(padded) + 2)).cast("H")
    # An odd level allows a break, except within two letters of either end.
    return 1 + sum([gap.bit_count() & 1 for gap in gaps[3:-3]])
