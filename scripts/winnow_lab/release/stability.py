"""Changes to an article that should not change its verdict."""

import random
import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np

from winnow.article import Article
from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE
from winnow.model.stack import Stack
from winnow.text.document import analyse
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.release.figure import Figure, rate
from winnow_lab.training.excerpts import LONGEST, SHORTEST, excerpts
from winnow_lab.training.jobs import Jobs

Change = Callable[[str], str]

FOOTERS = (
    "Sign up for our morning newsletter to get the day's top stories in your inbox.",
    "Enjoying this story? Subscribe today. You can cancel at any time.",
    "Want more like this? Join thousands of readers who get our free weekly newsletter. "
    "Unsubscribe whenever you like.",
    "Never miss an update: follow us on social media, and get The Evening Post delivered to your inbox.",
)
_PAIRS = (
    *(("Trump", "Biden"), ("Donald", "Joe"), ("Obama", "Bush"), ("Barack", "George"), ("Clinton", "Romney")),
    *(("Pelosi", "McConnell"), ("Harris", "Vance"), ("Democrat", "Republican"), ("Democrats", "Republicans")),
    *(("Democratic", "GOP"), ("Labour", "Tory"), ("liberal", "conservative"), ("liberals", "conservatives")),
)
_OPPOSITE = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_POLITICAL = re.compile(rf"\b({'|'.join(_OPPOSITE)})\b")


def other_quote_marks(text: str) -> str:
    """Curly for straight, or straight for curly."""
    straight = text.translate(str.maketrans("“”‘’", "\"\"''"))
    if straight != text:
        return straight
    opened = re.sub(r"(?<![^\s(\[])'", "‘", re.sub(r'(?<![^\s(\[])"', "“", text))
    return opened.translate(str.maketrans("\"'", "”’"))


def _both(change: Change) -> Callable[[Article], Article]:
    return lambda article: Article(change(article.text), change(article.title))


def _with_footer(article: Article) -> Article:
    footer = FOOTERS[crc32(article.text.encode(errors="ignore")) % len(FOOTERS)]
    return replace(article, text=f"{article.text}\n\n{footer}")


COSMETIC: dict[str, Callable[[Article], Article]] = {
    "other quote marks": _both(other_quote_marks),
    "other line breaks": lambda article: replace(
        article, text=textwrap.fill(article.text, 80, break_long_words=False, break_on_hyphens=False)
    ),
    "another Unicode form": _both(lambda text: unicodedata.normalize("NFKD", text)),
    "a newsletter footer": _with_footer,
}
SUBSTANTIAL: dict[str, Callable[[Article], Article]] = {
    "no headline": lambda article: replace(article, title=""),
    "parties and politicians swapped": _both(
        lambda text: _POLITICAL.sub(lambda found: _OPPOSITE[found[0]], text)
    ),
}


def stability(bundle: Stack, test: Sequence[Example], before: Array, jobs: Jobs) -> Iterator[Figure]:
    for name, change in (COSMETIC | SUBSTANTIAL).items():
        after = score(bundle, [change(example.article) for example in test], jobs).verdicts
        if name in COSMETIC:
            yield rate(f"Verdicts that change with {name}", after != before, test)
        else:
            opposite = (after != before) & np.isin([before, after], (RELIABLE, UNRELIABLE)).all(axis=0)
            yield rate(f"Verdicts that reverse with {name}", opposite, test)

    cut = excerpts([example.article for example in test], seed=0)
    sound = [row for row in cut if test[row].label == RELIABLE]
    after = score(bundle, [cut[row] for row in sound], jobs).verdicts
    for verdict in (UNRELIABLE, SATIRE, RELIABLE):
        name = f"Excerpts of {SHORTEST} to about {LONGEST} words from reliable articles, called `{verdict}`"
        yield rate(name, after == verdict, [test[row] for row in sound])

    hoaxes = [each.article for each, verdict in zip(test, before, strict=True) if verdict == UNRELIABLE]
    draw = random.Random(0)
    cleared = [each for each, verdict in zip(test, before, strict=True) if verdict == RELIABLE]
    after = score(bundle, [_debunking(each.article, draw.choice(hoaxes)) for each in cleared], jobs).verdicts
    yield rate(
        "`reliable` verdicts that become `unreliable` when a hoax is quoted", after == UNRELIABLE, cleared
    )


def _debunking(article: Article, hoax: Article) -> Article:
    quotation = re.sub('["“”]', "", " ".join(" ".join(analyse(hoax).sentences()[:6]).split()[:120]))
    return replace(
        article, text=f"A widely shared post reads: “{quotation}” The claim is false.\n{article.text}"
    )
