"""Who a sentence itself says is speaking: "Vale said", "said Ada Vale", "according to the Harbour Trust"."""

import re
from itertools import islice

from winnow.text.lexicons import WORD_LISTS

MOST_VERBS = 3
REACH = 200  # characters, from a subject's start to its verb

_OPENERS = """according although earlier however last later many meanwhile one others since still today
    yesterday yet monday tuesday wednesday thursday friday saturday sunday january february september october
    november december"""
NOT_NAMES = frozenset([*WORD_LISTS["stop"], *_OPENERS.split()])
GROUPS = (
    "[Pp]olice|[Oo]fficials|[Pp]rosecutors|[Aa]uthorities|[Rr]esearchers|[Ss]cientists|[Ii]nvestigators"
    "|[Gg]overnment|[Mm]inistry|[Mm]ilitary|spokesman|spokeswoman|spokesperson"
)
_PREPOSITION = "(?:about|against|and|at|between|by|for|from|in|near|of|on|to|under|with|representing)"
_WORD = rf"""(?=[A-ZÀ-Þ]|[ae]l-) (?!(?:{"|".join(sorted(map(str.capitalize, NOT_NAMES)))})\b)
    (?: (?:[A-Z]\.)+
      | (?:Mrs?|Ms|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Rev|St|Jr)\.
      | (?:[ae]l-)? [A-ZÀ-Þ]\w* (?:[-&]\w+ | ['’](?!s\b)\w+)* )"""
_JOINT = r"(?: ['’]s?(?=\ Office) )? \  (?: (?:&|of|for|de|van|von|bin|der) \  (?:the\ )? )?"
_NAME = rf"(?<![\w'’.-]) {_WORD} (?:{_JOINT} {_WORD}){{0,7}}"
_WHO = rf"(?P<who> {_NAME} (?:\ (?:{GROUPS}))? | \b(?:{GROUPS}|[Hh]e|[Ss]he)\b )"

_SPEECH = re.compile(
    r"""\b(?: (?P<source>[Aa]ccording\ to)
      | (?P<invertible>said|says|wrote|explained)
      | told|tells|claimed|tweeted|stated|argued|insisted|warned|alleged|noted|announced|declared|testified
      | (?:added|adds|reported|estimated|claims|writes) (?=\ that|[.,:]|\ “) )\b (?!\ nothing\b)""",
    re.VERBOSE,
)
_SUBJECT = re.compile(
    rf"""{_WHO}
    (?:\ \([^()]{{1,40}}\))? (?:,\ [^“”,]{{2,90}} (?:,\ [^“”,]{{2,40}})? ,)?  # who they are
    (?:\ (?:has|had|have|also|later|then|previously|on\ \w+day))* \ $""",
    re.VERBOSE,
)
_AFTER_VERB = re.compile(
    rf"\ (?:(?!{_PREPOSITION}\ |that\ )[a-z-]+\ ){{0,3}}? {_WHO} (?!['’]s|\w)", re.VERBOSE
)
# In "a friend of Vale said" or "Vale's lawyer said", the name is not the subject.
_NOT_SUBJECT = re.compile(rf"\b{_PREPOSITION}(?: [a-z-]+){{0,2}} $|['’]s $")
# In "it doubled, although Vale said it fell" or "a post claims that Vale said", the claim is not Vale's.
_ASIDE = re.compile(
    r"(?:\b(?i:if|(?:al)?though|while|whereas|after|before|when|because|that|claims?)|, but)"
    r"(?: [a-z-]+){0,2} $"
)
_AFTER_A_SPEAKER = re.compile(r"[.,:;]| \(| (?:of|at|in|on|who)\b")


def attributed_to(sentence: str) -> str | None:
    """A name, a body, or "he" or "she". The sentence's quotations have been emptied to “”."""
    for verb in islice(_SPEECH.finditer(sentence), MOST_VERBS):
        before = sentence[: verb.start()]
        subject = None if verb["source"] else _SUBJECT.search(before, max(len(before) - REACH, 0))
        following = _AFTER_VERB.match(sentence, verb.end())
        inverted = verb["invertible"] and before.endswith((", ", "” "))
        # In "Pell, a historian, said Vale was wrong", the name after the verb goes on to a verb of its own.
        if following and (verb["source"] or (inverted and _AFTER_A_SPEAKER.match(sentence, following.end()))):
            return following["who"]
        if subject and not any(rule.search(before[: subject.start()]) for rule in (_NOT_SUBJECT, _ASIDE)):
            return subject["who"]
    return None
