"""Whether a sentence is a statement that can be understood without the rest of its article."""

import re

from winnow.article import Article
from winnow.claims.speakers import Speakers
from winnow.text.document import Document, analyse

FEWEST_WORDS, FEWEST_IN_HEADLINE, MOST_WORDS = 6, 4, 65
ROOM_FOR_A_SUBJECT = 5  # words

_NO_STATEMENT = re.compile(
    r"""[?:;,]\W*$ | https?:// | www\. | pic\.twitter | @\w | \|
    | ^\W* (?:related|read|also\ read|see\ also|photo|image|source|updated?|published) \b [^.]{0,12} :""",
    re.IGNORECASE | re.VERBOSE,
)
_POINTS_BACK = re.compile(
    r"""\W* (?:(?:and|but|so|yet|now|however|meanwhile|still|in\ fact|in\ addition),?\ )?
    (?: it|they|them|their|its|that|those|these|such|both|neither|another|others?|also|instead|which|here
      | this(?!\ (?:year|week|month)) | (?:of|among)\ (?:those|these|them|that)
      | the\ (?:latter|rest|same|others?|move|figures?|numbers?(?!\ of)|incident|remarks?|comments?)
      | the\ (?:bill|company|cuts|deal|event|firm|group|measures?|plan|project|proposal|system)
        (?!\ (?:of|to|that|by)\b) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TEASER = re.compile(
    r"(?:^|: )\W*(?:how|why|what|when|where|who|inside|everything)\b"
    r"|\b(?:\d+|ten|five) (?:ways|things|reasons|tips)",
    re.IGNORECASE,
)
_ENDS = re.compile(r"[.!][\W\d]{0,6}$")
_PRONOUN = re.compile(
    r"\b(?:(?P<speaker>I|[Ww]e|[Oo]ur|[Mm]y)|[Hh]e|[Ss]he|[Tt]hey|him|[Hh]is|[Hh]er|them)\b"
)
_SPEAKS = re.compile(r" (?:also )?(?:said|says|added|told|wrote|claimed|noted|explained)\b")
_OPENS_A_CLAUSE = re.compile(r"\W*(?:And|But|So|When|If|After|As|While|In|On|Now|Then|Last|Since)\b|.*, $")


def stands_alone(document: Document, sentence: int, speakers: Speakers) -> bool:
    start, stop = document.bounds[sentence : sentence + 2]
    is_headline = document.headline[start]
    words = document.has("word")[start:stop].sum()
    if not (FEWEST_IN_HEADLINE if is_headline else FEWEST_WORDS) <= words <= MOST_WORDS:
        return False
    text = document.quote(start, stop)
    if _NO_STATEMENT.search(text) or _POINTS_BACK.match(text):
        return False
    if not (_states(text) if is_headline else _is_whole(text)):
        return False
    pronoun = _PRONOUN.search(text)
    if not pronoun or _holds_a_subject(text[: pronoun.start()]):
        return True
    # The speaker is shown with the claim, which explains an "I" or a "she said".
    return bool((pronoun["speaker"] or _SPEAKS.match(text, pronoun.end())) and speakers.of(sentence))


def _states(headline: str) -> bool:
    """Not a label or a teaser. In lower case, since a headline's capitals make any word look like a name."""
    words = analyse(Article(headline.lower()), clean=False)
    return bool(words.has("verb").any()) and not _TEASER.search(headline)


def _is_whole(sentence: str) -> bool:
    """Not a fragment, a caption or another story's headline."""
    return not sentence[0].islower() and bool(_ENDS.search(sentence))


def _holds_a_subject(opening: str) -> bool:
    words = len(opening.split())
    return words >= ROOM_FOR_A_SUBJECT or (words > 1 and not _OPENS_A_CLAUSE.match(opening))
