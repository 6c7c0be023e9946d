"""The data sets without what gives their labels away."""

import re
from dataclasses import replace

from winnow.article import Article
from winnow.text.document import analyse
from winnow_lab.example import Example

REUTERS = "(Reuters)"
_DATELINE_OR_NAME = re.compile(r"\A.{0,100}?\(Reuters\)[\s-]*|\(?\breuters\b\)?", re.IGNORECASE | re.DOTALL)
_VERDICT = re.compile(
    r"\b(true|false(ly)?|pants on fire|we rated?|our (ruling|rating)|truth-o-meter)\b", re.I
)


def without_reuters(example: Example) -> Example:
    """Without the dateline, and the agency's name anywhere."""
    text, title = (_DATELINE_OR_NAME.sub("", part) for part in (example.article.text, example.article.title))
    return replace(example, article=Article(text, title))


def without_verdicts(example: Example) -> Example:
    """Without each sentence of the ruling that uses PolitiFact's words for a verdict."""
    sentences = analyse(Article(example.article.text), clean=False, analysis="v1").sentences()
    return _with_text(example, " ".join(each for each in sentences if not _VERDICT.search(each)))


def with_verdict(example: Example) -> Example:
    """Ending as a ruling does on PolitiFact's own page."""
    return _with_text(
        example, f"{example.article.text} We rate this claim {example.label.replace('-', ' ')}."
    )


def _with_text(example: Example, text: str) -> Example:
    return replace(example, article=replace(example.article, text=text))
