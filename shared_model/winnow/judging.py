"""From an article to its verdict: the one path, for answers and for published figures alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from winnow.article import Article
from winnow.gates.rule import Gate, after_scoring, before_scoring
from winnow.model.arrays import Array, softmax
from winnow.model.manifest import Manifest
from winnow.model.stack import Stack
from winnow.model.vectors import Vector
from winnow.model.verdict import decide
from winnow.page import Page
from winnow.text.document import Document


@dataclass(frozen=True)
class Scoring:
    """One document's way through the stack. Scores are raw, with a column for each class."""

    document: Document
    measurements: dict[str, Array]
    vectors: dict[str, Vector]
    learners: list[Array]
    final: Array
    probabilities: dict[str, float]
    not_news: float


@dataclass(frozen=True)
class Judgement:
    verdict: str
    gate: Gate | None  # the one that overruled the model
    scoring: Scoring | None


def judged_part(manifest: Manifest, article: Article) -> Article:
    return Article(article.title) if manifest.scope.headlines and article.title else article


def judge(stack: Stack, pages: Sequence[Page], *, score_skipped: bool = False) -> list[Judgement]:
    """A page that the first gates skip is spared the scoring, unless `score_skipped`."""
    manifest = stack.manifest
    pages = [replace(page, article=judged_part(manifest, page.article)) for page in pages]
    gates = [before_scoring(manifest, page) for page in pages]
    wanted = [place for place, gate in enumerate(gates) if score_skipped or not gate]
    scorings = dict(zip(wanted, _score(stack, [pages[place].article for place in wanted]), strict=True))
    return [
        Judgement(gate.verdict, gate, scorings.get(place))
        if gate
        else _decide(manifest, page, scorings[place])
        for place, (page, gate) in enumerate(zip(pages, gates, strict=True))
    ]


def _score(stack: Stack, articles: Sequence[Article]) -> Iterator[Scoring]:
    if not articles:
        return
    documents = [stack.analyse(article) for article in articles]
    measurements = [stack.measure(document) for document in documents]
    vectors = [stack.encode(each) for each in measurements]
    scores = stack.score(vectors)
    for place, document in enumerate(documents):
        final = scores.final[place]
        yield Scoring(
            document,
            measurements[place],
            vectors[place],
            learners=[each[place] for each in scores.learners],
            final=final,
            probabilities=dict(zip(stack.manifest.classes, softmax(final).tolist(), strict=True)),
            not_news=float(scores.not_news[place]),
        )


def _decide(manifest: Manifest, page: Page, scoring: Scoring) -> Judgement:
    verdict = decide(
        scoring.probabilities, manifest.thresholds_for(scoring.document.words), manifest.clearing
    )
    gate = after_scoring(manifest, page, scoring.document, scoring.not_news, verdict)
    return Judgement(gate.verdict if gate else verdict, gate, scoring)
