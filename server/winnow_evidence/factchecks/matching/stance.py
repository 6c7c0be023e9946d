"""Whether a text makes a claim or denies it. Taking a debunk for the hoax is the worse error."""

import re

from winnow.gates.fact_check import is_fact_check
from winnow_evidence.factchecks.answers import Stance
from winnow_evidence.factchecks.matching.subject import LookupText
from winnow_evidence.factchecks.matching.words import terms
from winnow_evidence.factchecks.ratings import words_of_denial

_NEGATION = re.compile(
    r"(?<!\w)(?:not(?! (?:only|just)\b)|no(?! (?:doubt|wonder|longer|one is talking)\b)"
    r"|never|nobody|none|nothing|neither|cannot"
    r"|(?:ca|wo|do|does|did|is|are|was|were|has|have|had|could|would)n['’]?t(?! believe)"
    r"|não|nunca|nicht|kein\w*|pas|jamais|non(?= )|nie|niet|geen"
    r"|не|нет|tidak|bukan|değil|لا|لم|ليس|नहीं)(?!\w)"
    r"|不|没|沒|కాదు|లేదు|யில்லை",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    r"[,;:.!?()]\s|\s[–—-]\s|\b(?:but|and|because|while|although|after|if|who|which|(?<=know )that)\b",
    re.IGNORECASE,
)
_REBUTTAL = re.compile(
    r"^\W*no[,:] |\b(?:den(?:y|ies|ied)|debunk\w*|refut\w+|disprov\w+|fact.?check\w*|[md]isinformation"
    r"|conspiracy theor\w+|discredited|(?:no|without) (?:proof|truth|basis|evidence|record)|never happened"
    r"|(?:did|does|do)(?: not|n['’]t) (?:happen|exist)|(?:isn['’]t|is not|not) (?:true|so|the case))\b",
    re.IGNORECASE,
)
_QUOTATION = re.compile(r'[“"][^“”"]*(?:[”"]|$)')
_SPEECH = re.compile(r"\w (?:said|says|tweeted|wrote|told|stated)\b")
_QUESTION = re.compile(r"^\W*(?:did|does|do|is|are|was|were|has|have|can|will)\b.*\?\W*$", re.IGNORECASE)
_HEARSAY = re.compile(
    r"\b(?:rumou?rs?|posts?|users)\b.{0,160}\b(?:claim|alleg)|\b(?:purported|supposed)ly\b", re.IGNORECASE
)
_CHECKERS_ADDRESS = re.compile(r"fact[-_]?check", re.IGNORECASE)


def stance_of(subject: LookupText, sentence: str, claim: str) -> Stance | None:
    """`sentence` is the one that matched. A question takes no side, nor a report of a speech or rumour."""
    sentences = list(subject.sentences)
    place = sentences.index(sentence)
    around = sentences if subject.is_post else [sentences[0], *sentences[max(place - 1, 0) : place + 3]]
    opposed = _negates(sentence, claim) != _negates(claim, sentence)
    if opposed or any(_rebuts(text, claim) for text in around) or is_debunk(subject):
        return "denies"
    is_in_article = place > 0 and not subject.is_post
    only_reports = is_in_article and (_quotes_another(sentence, claim) or _HEARSAY.search(sentence))
    return None if only_reports or _QUESTION.match(sentence) else "repeats"


def is_filed_as_a_check(url: str) -> bool:
    """Such a page repeats what it examines. It may find that true, so it need not deny it."""
    return _CHECKERS_ADDRESS.search(url.partition("?")[0]) is not None


def is_debunk(subject: LookupText) -> bool:
    return is_fact_check(subject.document)


def _negates(text: str, other: str) -> bool:
    """Whether a clause that has much of what the two texts share is negated."""
    shared = set(terms(text)) & set(terms(other))
    clauses = filter(_NEGATION.search, _CLAUSE_END.split(text))
    return any(len(shared.intersection(terms(clause))) > len(shared) / 3 for clause in clauses)


def _quotes_another(sentence: str, claim: str) -> bool:
    """Whether the claim stands between quotation marks, and is not itself that someone spoke those words."""
    shared = set(terms(sentence)) & set(terms(claim))
    quoted = shared.intersection(terms(" ".join(_QUOTATION.findall(sentence))))
    return len(quoted) > len(shared) / 2 and not _SPEECH.search(claim)


def _rebuts(text: str, claim: str) -> bool:
    """A word such as "hoax" counts unless it is part of the claim."""
    cues = words_of_denial(text) + _REBUTTAL.findall(text)
    own = set(terms(claim))
    return any(not own.intersection(terms(cue)) for cue in cues)
