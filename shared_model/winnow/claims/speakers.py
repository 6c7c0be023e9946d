"""Whom an article attributes a sentence to. A wrong name is worse than none, so doubt gives none."""

import re
from collections.abc import Iterator
from functools import cached_property

from winnow.claims.attribution import GROUPS, NOT_NAMES, attributed_to
from winnow.text.document import Document
from winnow.text.lexicons import WORD_LISTS

NEARBY = 6  # sentences
LONGEST_SENTENCE = 700  # characters

_TITLES = """captain chairman chancellor chief commissioner director general king leader mayor pope prince
    queen sheriff speaker spokesman spokeswoman central east eastern new north northern south southern west
    western"""
_NOT_FIRST_NAMES = {*NOT_NAMES, *WORD_LISTS["honorific"], *_TITLES.split()}
_TWO_NAMES = re.compile(r"\b([A-ZÀ-Þ][a-zß-ÿ]+) (?=([A-ZÀ-Þ][\w-]+)(?![\w-]| [A-Z]))")
_ORGANISATION = re.compile(
    rf"\b(?:{GROUPS}|[A-Z]{{2,}}|Agency|Association|Bank|Center|Centre|Commission|Committee|Council|Court"
    "|Department|Group|Hospital|House|Institute|Journal|News|Office|Organi[sz]ation|Party|Post|Press|Service"
    "|Times|Trust|Union|University)$"
)
_QUOTATION = re.compile(r'“[^”]*”?|"[^"]*"?|(?<!\S)[‘\'].*?(?:[’\'](?!\w)|$)')
_REST_OF_QUOTATION = re.compile(r'^[“"]?[^”"]*[”"]?')
_PRONOUNS = ("he", "she")


class Speakers:
    """Sentences go by their place among the document's."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._attributions: dict[int, str | None] = {}

    def of(self, sentence: int) -> str | None:
        if self._is_all_quotation(sentence):
            sentence = next(filter(self._attribution, self._ends_of_speech(sentence)), sentence)
        who = self._attribution(sentence)
        if who and who.lower() in _PRONOUNS:
            who = self._last_speaker(sentence)
        return who and self._in_full(who)

    def _tokens(self, sentence: int) -> slice:
        return slice(*self._document.bounds[sentence : sentence + 2])

    def _attribution(self, sentence: int) -> str | None:
        if sentence not in self._attributions:
            tokens = self._tokens(sentence)
            text = self._document.quote(tokens.start, tokens.stop)[:LONGEST_SENTENCE]
            if self._document.quoted[tokens.start]:
                text = _REST_OF_QUOTATION.sub("“”", text)
            self._attributions[sentence] = attributed_to(_QUOTATION.sub("“”", text))
        return self._attributions[sentence]

    def _is_all_quotation(self, sentence: int) -> bool:
        tokens = self._tokens(sentence)
        return bool(self._document.quoted[tokens][self._document.has("word")[tokens]].all())

    def _ends_of_speech(self, sentence: int) -> Iterator[int]:
        """The sentences of its paragraph in which a run of quotation starts and ends."""
        document = self._document
        starts = document.bounds[:-1]
        before = range(sentence - 1, max(sentence - NEARBY, -1), -1)
        after = range(sentence + 1, min(sentence + NEARBY, len(starts)))
        for others in (before, after):
            end = next((other for other in others if not self._is_all_quotation(other)), None)
            if end is None or document.lines[starts[end]] != document.lines[starts[sentence]]:
                continue
            if document.quoted[self._tokens(end)].any():
                yield end

    def _last_speaker(self, sentence: int) -> str | None:
        """Whom "he" or "she" stands for: the last to speak, unless the article has moved on since."""
        for earlier in range(sentence - 1, max(sentence - NEARBY, -1), -1):
            who = self._attribution(earlier)
            if who and who.lower() not in _PRONOUNS:
                is_person = " " in self._in_full(who) and not _ORGANISATION.search(who)
                return who if is_person else None
            if not who and not self._is_all_quotation(earlier):
                break
        return None

    def _in_full(self, who: str) -> str:
        """A surname with its first name, if the article has only one for it."""
        surname = re.sub(r"^(?:Mrs?|Ms|Dr)\.? ", "", who)
        first_names = set() if " " in surname else self._first_names.get(surname, set())
        return f"{min(first_names)} {surname}" if len(first_names) == 1 else who

    @cached_property
    def _first_names(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for first, last in _TWO_NAMES.findall("\n".join(self._document.source.lines[1:])):
            if first.lower() not in _NOT_FIRST_NAMES and not _ORGANISATION.search(last):
                found.setdefault(last, set()).add(first)
        return found
