"""A full check: from a page or a text to the answer that every interface gives."""

from pathlib import Path
from typing import Any

import numpy as np

from winnow.article import Article, Page
from winnow.errors import WinnowError
from winnow.explanation.attribution import Reading
from winnow.explanation.breakdown import explain
from winnow.explanation.summary import summary
from winnow.extraction import extract
from winnow.gates import NOT_AN_ARTICLE, WALL, judged_part, unsuitable
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS, refuse_above
from winnow.model.arrays import Array, softmax
from winnow.model.bundle import Bundle
from winnow.model.manifest import SKIPPED
from winnow.model.verdict import compared, judge
from winnow.text.document import analyse

Answer = dict[str, Any]


class Checker:
    """Safe to share between threads."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle

    @classmethod
    def load(cls, model: Path | None = None) -> "Checker":
        bundle = Bundle.load(model)
        if bundle.manifest.claims:
            raise WinnowError(
                "model-for-claims",
                f"The model in {model} rates claims, not articles. Score it with `winnow-lab evaluate`.",
            )
        return cls(bundle)

    def check(
        self,
        html: str | None = None,
        text: str | None = None,
        title: str | None = None,
        url: str | None = None,
        include_text: bool = False,
    ) -> Answer:
        page = _page(html, text, title, url)
        manifest = self.bundle.manifest
        article = judged_part(manifest.gates, page.article)
        refuse_above(MAX_ARTICLE_CHARS, len(article.text), "The article", "characters")
        reason = unsuitable(manifest.gates, article.text, is_article=page.is_article)
        if reason:
            judgement = _skipped(reason, len(article.text.split()))
            outcome = WALL if page.is_wall and reason == NOT_AN_ARTICLE else reason
        else:
            judgement, outcome = self._judge(article)
        return {
            "title": page.article.title or None,
            "url": url,
            "date": page.date,
            "opinion": page.opinion,
            **judgement,
            "summary": summary(manifest, outcome),
            "model": {"name": manifest.name},
            **({"text": article.text} if include_text else {}),
        }

    def _judge(self, article: Article) -> tuple[Answer, str]:
        """With the outcome to sum up: the verdict, or the cause of giving none."""
        bundle, manifest = self.bundle, self.bundle.manifest
        document = analyse(article, clean=manifest.clean)
        measurements = bundle.measure(document)
        rows = bundle.encode(measurements)
        scores = bundle.score([rows])
        probabilities = self._by_class(softmax(scores.final[0]))
        verdict, cause = judge(manifest, probabilities, document, scores.not_news[0])
        if cause and verdict == SKIPPED:
            return _skipped(cause, document.words), cause

        toward, against = compared(manifest, probabilities, verdict)
        contrast = np.array([(name == toward) - (name == against) for name in manifest.classes], float)
        reading = Reading(document, measurements, rows, contrast, float(scores.final[0] @ contrast))
        learners = [
            {
                "name": each.name,
                "label": each.label,
                "probabilities": self._by_class(bundle.vote(each, raw[0])),
            }
            for each, raw in zip(manifest.learners, scores.learners, strict=True)
        ]
        breakdown = {
            "toward": toward,
            "against": against,
            **explain(bundle, reading, toward, against, verdict),
            "learners": learners,
        }
        return {
            "words": document.words,
            "verdict": verdict,
            "reason": None,
            "probabilities": probabilities,
            "breakdown": breakdown,
        }, cause or verdict

    def _by_class(self, probabilities: Array) -> dict[str, float]:
        return dict(zip(self.bundle.manifest.classes, probabilities.tolist(), strict=True))


def _page(html: str | None, text: str | None, title: str | None, url: str | None) -> Page:
    if (html is None) == (text is None) or not all(
        isinstance(each, str | None) for each in (html, text, title, url)
    ):
        raise WinnowError(
            "bad-request", "Give either `html` or `text` (with an optional `title`), as strings."
        )
    if not (html or text or "").strip():
        raise WinnowError("empty", "There is nothing to check. Give a page's HTML or an article's text.")
    refuse_above(MAX_URL_CHARS, len(url or ""), "The address", "characters", remedy="Leave it out.")
    if html:
        return extract(html, url)
    refuse_above(
        MAX_TITLE_CHARS, len(title or ""), "The title", "characters", remedy="Give only the headline."
    )
    return Page(Article(text or "", title or ""), is_article=True)


def _skipped(reason: str, words: int) -> Answer:
    return {"words": words, "verdict": SKIPPED, "reason": reason, "probabilities": None, "breakdown": None}
