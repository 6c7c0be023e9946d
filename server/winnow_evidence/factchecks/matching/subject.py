"""What is being looked up: an article, a post or a typed claim."""

import re
from functools import cached_property

import numpy as np

from winnow.article import LONGEST_HEADLINE, Article
from winnow.text.document import Document, analyse
from winnow_evidence.factchecks.matching.index import Floats, pairs_of
from winnow_evidence.factchecks.matching.language import reads_as_english
from winnow_evidence.factchecks.matching.words import as_prose, terms

LEAD_WORDS = 60  # A text of no more than this is a post, and all of it counts.
LONGEST_SENTENCE, LONGEST_LINK = 1_000, 200  # characters

_POINTER = re.compile(
    r"\W*(?:related|read (?:more|also|next)|(?:see|read) also|also (?:read|see|on)"
    r"|more (?:from|on|stories|news)"
    r"|(?:must|most) (?:read|popular|viewed)|trending|recommended|don.t miss|you (?:may|might) (?:also )?like"
    r"|(?:top|other|latest) (?:stories|news|headlines)|watch|more)\b(?:\s*[:|>»–—-]|(?: \w+){0,3}:?\s*$)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"""[.!?…:;,।。！？؟]["'”’)\]]*$|["”]$""")
_UNSPACED_END = re.compile("(?<=[।。！？؟])")


class LookupText:
    """Its words are read at once. Its sentences are found only if some check comes close."""

    def __init__(self, article: Article, date: str | None = None) -> None:
        self.date = date
        self.article = Article("\n".join(_without_links(article.text)), article.title.strip())
        self.text = f"{self.article.title}\n{self.article.text}".strip()
        opening = self.text.split(maxsplit=LEAD_WORDS)
        self.is_post = len(opening) <= LEAD_WORDS
        self.lead = as_prose(" ".join(opening[:LEAD_WORDS])[:LONGEST_SENTENCE])
        first_line = self.text.partition("\n")[0].split(maxsplit=LONGEST_HEADLINE)[:LONGEST_HEADLINE]
        self.headline = as_prose(" ".join(first_line)[:LONGEST_SENTENCE])

        self.ordered = terms(as_prose(self.text) if self.is_post else self.text)
        ordered = np.array(self.ordered, np.uint32)
        self.terms, self.counts = np.unique(ordered, return_counts=True)
        self.term_set = set(self.terms.tolist())
        self.pairs = np.unique(pairs_of(ordered))
        self.lead_terms, self.headline_terms = set(terms(self.lead)), set(terms(self.headline))

    @property
    def emphasis(self) -> Floats:
        """How much the text makes of each of its terms."""
        places = (np.isin(self.terms, list(some)) for some in (self.lead_terms, self.headline_terms))
        return (np.log1p(self.counts) + sum(places)).astype(np.float32)

    @property
    def is_statement(self) -> bool:
        """A claim as someone would type it: short, and without a post's links, tags and signature."""
        words = self.text.split()
        return len(words) <= LONGEST_HEADLINE and self.lead.split() == words

    @cached_property
    def english(self) -> bool:
        return reads_as_english(self.lead if self.is_post else self.text)

    @cached_property
    def document(self) -> Document:
        return analyse(self.article, clean=False)

    @cached_property
    def sentences(self) -> dict[str, list[int]]:
        """As they stand, with their terms. The headline comes first, whole."""
        body = (text for text in self.document.sentences() if text not in self.article.title)
        parts = (part.strip() for text in body for part in _UNSPACED_END.split(text))
        found = (text[:LONGEST_SENTENCE] for text in (self.article.title, *parts) if text)
        return {text: terms(as_prose(text)) for text in found}


def _without_links(text: str) -> list[str]:
    """The lines of an article's prose. Another story's headline, in a list or after "Related:", is not."""
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    is_post = len(text.split(maxsplit=LEAD_WORDS)) <= LEAD_WORDS  # Its lines need no full stops.
    kept, in_list = lines[:1], False
    for line in lines[1:]:
        pointer = _POINTER.match(line)
        if len(line) > LONGEST_LINK or len(line.split()) > LONGEST_HEADLINE:
            in_list = False
            kept.append(line)
        elif pointer and not line[pointer.end() :].strip():
            in_list = True
        elif not (pointer or in_list) and (is_post or _SENTENCE_END.search(line)):
            kept.append(line)
    return kept
