"""Fitting the page gate, and scoring it on sites that it was not fitted on."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import py3langid
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.extraction import dissect
from winnow.files.tables import read_table
from winnow.gates.page import PageGate
from winnow.gates.page.layout import Layout
from winnow.gates.page.signals import signals_of
from winnow.page import Page
from winnow.terminal import plain
from winnow_lab.release.pages.saved import SavedPage, read_pages
from winnow_lab.release.pages.variants import front_page, plain_story, without_metadata

ARTICLE_KINDS = ("news", "news, not English", "article", "plain")
_PLAIN_STORIES, _FRONT_PAGES = 1000, 200
_MADE_WEIGHTS = {"plain": 0.3, "front": 0.5}
_TEASERS = (0, 0, 0, 0, 0, 0, 0, 0, 12, 40)  # under a plain story
_BARE_WEIGHT = 0.5
_OTHER_WEIGHT = 2.0  # Saved pages that are no article are few beside the built stories.
_FOLDS = 10


@dataclass(frozen=True, slots=True)
class GateExample:
    page: Page
    layout: Layout
    kind: str
    site: str
    bare: bool = False
    """Whether the page's metadata and address were taken away."""

    @property
    def weight(self) -> float:
        usual = 1.0 if self.kind in ARTICLE_KINDS else _OTHER_WEIGHT
        return _BARE_WEIGHT if self.bare else _MADE_WEIGHTS.get(self.kind, usual)


def refit(data: Path, out: Path) -> Iterator[str]:
    """Write the gate's weights to the file `out`, and report how it does on sites that it has not seen."""
    examples = gather_examples(data)
    judged = judged_out_of_fold(examples)
    yield f"{'kind':<20}{'pages':>6}  {'should be':<10}{'right':>7}{'without metadata':>18}"
    for kind in dict.fromkeys(example.kind for example in examples):
        wanted = kind in ARTICLE_KINDS
        whole, bare = (
            f"{answers.count(wanted) / len(answers):.1%}" if answers else ""
            for answers in (judged[kind, False], judged.get((kind, True)))
        )
        outcome = "judged" if wanted else "skipped"
        yield f"{plain(kind):<20}{len(judged[kind, False]):>6}  {outcome:<10}{whole:>7}{bare:>18}"
    out.write_text(json.dumps(asdict(fit(examples)), indent=2) + "\n", encoding="utf-8")


def gather_examples(data: Path) -> list[GateExample]:
    saved = read_pages(data / "pages" / "articles") + read_pages(data / "pages" / "kinds")
    made = _made_pages(data / "articles" / "train.jsonl.gz")
    return [_example(page) for page in saved + made] + [
        _example(without_metadata(page), bare=True) for page in saved
    ]


def fit(examples: Sequence[GateExample]) -> PageGate:
    rows = [signals_of(example.page, example.layout) for example in examples]
    return _fit(rows, examples)


def judged_out_of_fold(examples: Sequence[GateExample]) -> dict[tuple[str, bool], list[bool]]:
    """For each kind of page, whole and bare, whether a gate fitted on other sites admits each one."""
    rows = [signals_of(example.page, example.layout) for example in examples]
    sites = [example.site for example in examples]
    folds = GroupKFold(min(_FOLDS, len(set(sites))), shuffle=True, random_state=0)
    judged = defaultdict(list)
    for seen, unseen in folds.split(rows, groups=sites):
        gate = _fit([rows[i] for i in seen], [examples[i] for i in seen])
        for example in (examples[i] for i in unseen):
            judged[example.kind, example.bare].append(gate.classify(example.page, example.layout).is_article)
    return dict(judged)


def _fit(rows: list[dict[str, float]], examples: Sequence[GateExample]) -> PageGate:
    model = LogisticRegression(alpha=0.5, max_iter=1000).fit(
        np.array([list(row.values()) for row in rows], dtype=float),
        [example.kind in ARTICLE_KINDS for example in examples],
        sample_weight=[example.weight for example in examples],
    )
    weights = {name: round(float(weight), 2) for name, weight in zip(rows[0], model.coef_[0], strict=True)}
    return PageGate(round(float(model.intercept_[0]), 2), weights)


def _example(page: SavedPage, *, bare: bool = False) -> GateExample:
    foreign = page.kind == "news" and py3langid.classify(page.body[:2000])[0] != "en"
    return GateExample(
        *dissect(page.html, page.url), "news, not English" if foreign else page.kind, page.site, bare
    )


def _made_pages(table: Path) -> list[SavedPage]:
    rows = [row for row in read_table(table) if row.text("title") and row.text("text")]
    if not rows:
        raise WinnowError(
            "bad-data", f"{table} has no row with a title and a text. Give a table of articles."
        )
    chance = random.Random(0)
    chance.shuffle(rows)
    articles = [Article(row.text("text"), row.text("title")) for row in rows]
    stories = [
        plain_story(
            article, row.text("publisher"), chance, chance.choices(articles, k=chance.choice(_TEASERS))
        )
        for article, row in zip(articles[:_PLAIN_STORIES], rows, strict=False)
    ]
    fronts = [
        front_page(chance.choices(articles, k=chance.randint(4, 24)), f"front-{number}", chance)
        for number in range(min(_FRONT_PAGES, len(articles)))
    ]
    return stories + fronts
