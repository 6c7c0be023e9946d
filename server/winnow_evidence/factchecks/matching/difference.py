"""Signals of two statements that share their names and differ in what they say."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import product
from typing import NamedTuple

from winnow_evidence.factchecks.matching.encoder import Encoder
from winnow_evidence.factchecks.matching.words import amounts, terms, years

SYNONYM = 0.8  # The cosine of two words at which one says all that the other does.
NEAR_SYNONYM = 0.6  # Two of a kind, such as two drugs, stay below this. So do loose synonyms.
ROUNDING = 1.25

# How a claim is introduced, dated or doubted, which is no part of it.
_FRAMING = set(
    terms(
        "photo photograph picture image video clip footage screenshot meme post show depict "
        "authentic genuine viral story claim rumor rumour breaking shock warning deny hoax false evidence "
        "january february march april may june july august september october november december"
    )
)
_CAPITALISED = re.compile(r"\b[A-Z][\w'’]+(?: [A-Z][\w'’]+)*")

Said = dict[int, float]  # For each term: 1 if the other text has it, or its cosine with the nearest word.


class Difference(NamedTuple):
    claim_said: float  # How much of the claim the text has or rephrases, shared names aside.
    either_said: float  # The same, or the reverse if that is more.
    swapped: float  # Each has a word that the other lacks.


def stated(text: str) -> set[int]:
    return set(terms(text)) - _FRAMING - set(terms(" ".join(years(text))))


def difference(
    claim: str, check: str, sentence: str, lead: str, text_terms: set[int], encoder: Encoder
) -> Difference:
    """`check` is the claim with its title. `sentence`, `lead` and `text_terms` are the other text's."""
    of_claim = _said(claim, check, text_terms, [sentence, lead], encoder)
    of_sentence = _said(sentence, sentence, set(terms(check)), [check], encoder)
    one, other = _fuller_names(claim, of_claim), _fuller_names(sentence, of_sentence)
    for surname in one.keys() ^ other.keys():  # If both add to it, they may mean two people.
        of_claim |= dict.fromkeys(one.get(surname, ()), 1)
        of_sentence |= dict.fromkeys(other.get(surname, ()), 1)
    claim_said = _without_names(claim, of_claim)
    nearest_to_missing = max(min(said.values(), default=1) for said in (of_claim, of_sentence))
    return Difference(
        claim_said,
        max(claim_said, _without_names(sentence, of_sentence)),
        max(SYNONYM - nearest_to_missing, 0),
    )


def contradicts(claim: str, sentence: str, text: str) -> bool:
    """The sentence gives another year or another figure, and the text nowhere gives the claim's."""
    if years(claim) and years(sentence) and not years(claim) & years(text):
        return True
    if not ((claimed := amounts(claim)) and amounts(sentence)):
        return False
    return not any(1 / ROUNDING < given / one < ROUNDING for given in amounts(text) for one in claimed)


def swaps_a_word(
    claim: str, sentence: str, shared: set[int], rarity: Mapping[int, float], encoder: Encoder | None
) -> bool:
    """The sentence is the claim, but for another word in the place of one. `shared` words may have moved.

    The linear model misses this, as all else agrees. If more is reworded, only the rarest word counts.
    """
    ours, theirs = _stated_in_order(claim), _stated_in_order(sentence)
    edits = [
        (ours[start:end], theirs[new_start:new_end])
        for kind, start, end, new_start, new_end in SequenceMatcher(None, ours, theirs).get_opcodes()
        if kind != "equal" and end > 0 and start < len(ours)  # Words before or after the claim are no edit.
    ]
    gone = sum(len(before) for before, _ in edits)
    if not 0 < gone <= min(2, len(ours) / 3):
        return False
    least_rarity = 0 if gone == len(edits) == 1 else max(rarity[term] for term in ours)
    for before, after in edits:
        old = [term for term in before if term not in shared and rarity[term] >= least_rarity]
        new = [term for term in after if term not in shared]
        if old and new and not (encoder and _cosine(claim, old, sentence, new, encoder) >= NEAR_SYNONYM):
            return True
    return False


def _cosine(text: str, words: list[int], other: str, others_words: list[int], encoder: Encoder) -> float:
    """Of the nearest two, each as its text uses it."""
    ours, theirs = encoder.word_vectors(text), encoder.word_vectors(other)
    pairs = product(ours.keys() & words, theirs.keys() & others_words)
    return max((float(ours[one] @ theirs[two]) for one, two in pairs), default=0)


def _stated_in_order(text: str) -> list[int]:
    """Without figures, which `contradicts` compares."""
    words = " ".join(word for word in text.split() if not re.search(r"\d", word))
    return [term for term in terms(words) if term not in _FRAMING]


def _said(text: str, context: str, exact: set[int], others: list[str], encoder: Encoder) -> Said:
    vectors = encoder.word_vectors(context)
    new = [
        vector
        for other in others
        for term, vector in encoder.word_vectors(other).items()
        if term not in vectors
    ]
    # `contradicts` compares the amounts.
    wanted = stated(" ".join(word for word in text.split() if not amounts(word)))
    near = {term: float((new @ vectors[term]).max()) for term in wanted & vectors.keys() if new}
    return {term: 1 if term in exact else near.get(term, 0) for term in wanted}


def _fuller_names(text: str, said: Said) -> dict[int, list[int]]:
    """For each name that the other text gives too, the titles and first names that it leaves out."""
    names = (found for name in _CAPITALISED.findall(text) if 1 < len(found := terms(name)) <= 4)
    fuller = {
        name[-1]: [term for term in name if said.get(term, 1) < 1]
        for name in names
        if said.get(name[-1]) == 1
    }
    return {surname: more for surname, more in fuller.items() if more}


def _without_names(text: str, said: Said) -> float:
    """Any two stories about a person have the name."""
    named = " ".join(_CAPITALISED.findall(text))
    names = set(terms(named)) if len(named) < 0.8 * len(text) else set()  # A Title Like This names nobody.
    rest = [cosine for term, cosine in said.items() if not (term in names and cosine == 1)]
    return sum(rest) / len(rest) if rest else 1
