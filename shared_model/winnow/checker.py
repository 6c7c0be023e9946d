"""A full check: from a page or a text to the answer that every interface gives."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from winnow.answer import Answer
from winnow.article import Article
from winnow.claims import find_claims
from winnow.errors import WinnowError
from winnow.explanation.breakdown import Explainer
from winnow.explanation.lean import lean
from winnow.explanation.summary import summary
from winnow.extraction import extract
from winnow.files.links import with_scheme
from winnow.judging import Judgement, judge, judged_part
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS, refuse_above
from winnow.model.bundle import Bundle
from winnow.model.manifest import SKIPPED
from winnow.notices import Notice, find_notices
from winnow.page import Page
from winnow.terminal import command_name
from winnow.text.analyses import warm_up


class Checker:
    """Safe to share between threads."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._explainer = Explainer(bundle)

    @classmethod
    def load(cls, model: Path | None = None) -> Checker:
        bundle = Bundle.load(model)
        if bundle.manifest.claims:
            raise WinnowError(
                "model-for-claims",
                f"The model in {model} rates claims, not articles. Score it with "
                f"`{command_name('winnow-lab')} evaluate`.",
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
        return self.answer(page_of(html, text, title, url), url, include_text)

    def answer(
        self, page: Page, url: str | None = None, include_text: bool = False, include_claims: bool = False
    ) -> Answer:
        [answer] = self.answers([page], [url], include_text)
        if include_claims:
            answer["claims"] = find_claims(page.article) if page.is_article else []
        return answer

    def answers(self, pages: Sequence[Page], urls: Sequence[str | None], include_text: bool) -> list[Answer]:
        """Each step runs for all pages before the next, which is a fifth faster than page by page."""
        texts = [judged_part(self.bundle.manifest, page.article).text for page in pages]
        refuse_above(MAX_ARTICLE_CHARS, max(map(len, texts), default=0), "The article", "characters")
        judgements = judge(self.bundle, pages)
        notices = [
            find_notices(page, url and with_scheme(url)) for page, url in zip(pages, urls, strict=True)
        ]
        answers = list(map(self._answer, pages, urls, judgements, notices, strict=True))
        if include_text:
            for answer, text in zip(answers, texts, strict=True):
                answer["text"] = text
        return answers

    def _answer(self, page: Page, url: str | None, judgement: Judgement, notices: list[Notice]) -> Answer:
        manifest = self.bundle.manifest
        scoring = judgement.scoring
        judged = None if judgement.verdict == SKIPPED else scoring
        return Answer(
            title=page.article.title or None,
            url=url,
            date=page.date,
            opinion=page.opinion,
            words=scoring.document.words
            if scoring
            else len(judged_part(manifest, page.article).text.split()),
            verdict=judgement.verdict,
            lean=lean(manifest, judgement),
            reason=judgement.gate.reason if judgement.gate else None,
            probabilities=judged.probabilities if judged else None,
            breakdown=self._explainer.breakdown(judgement),
            summary=summary(manifest, judgement),
            notices=notices,
            model={"name": manifest.name},
        )


def shared_checker(model: str | Path | None) -> Checker:
    """For the Python functions, which read each model once. `model` is a bundle's folder, or "shipped"."""
    return _loaded(Path(model).resolve() if model and model != "shipped" else None)


@lru_cache(maxsize=4)
def _loaded(model: Path | None) -> Checker:
    checker = Checker.load(model)
    warm_up(checker.bundle.manifest.analysis)
    return checker


def page_of(
    html: str | None = None, text: str | None = None, title: str | None = None, url: str | None = None
) -> Page:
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
    return Page(Article(text or "", title or ""))
