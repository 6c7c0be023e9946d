"""A check, the stored evidence, and the assessment of both: the answer that every interface gives."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from winnow.answer import Answer
from winnow.article import Article
from winnow.checker import Checker, page_of
from winnow.errors import WinnowError
from winnow.files.links import with_scheme
from winnow.page import Page
from winnow_evidence.answer import Evidence, SiteEvidence
from winnow_evidence.assessment import assessment_of, site_check_offer
from winnow_evidence.factchecks import FactChecks
from winnow_evidence.flags.matching import matched_flags
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.sites import SiteRatings
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_evidence.sites.checks.store import SiteChecks
from winnow_evidence.sites.scope import site_of
from winnow_evidence.updates import problem_noted

LONGEST_POST = 100  # words


class Assessor:
    """Safe to share between threads, and sees what other processes store."""

    def __init__(self, checker: Checker, home: Path) -> None:
        self.checker = checker
        self.flags = FlagStore(home)
        self.factchecks = FactChecks(home)
        self.site_ratings = SiteRatings(home)
        self.site_checks = SiteChecks(home)

    def assess(
        self,
        html: str | None = None,
        text: str | None = None,
        title: str | None = None,
        url: str | None = None,
        include_text: bool = False,
        include_claims: bool = False,
        *,
        with_flags: bool = True,
        site_check: SiteCheck | None = None,
    ) -> dict[str, Any]:
        """An `AssessedAnswer`, as JSON data. `site_check` is one that was not kept."""
        page = page_of(html, text, title, url)
        answer = self.checker.answer(page, url, include_text, include_claims)
        evidence = self.evidence(url, page, with_flags=with_flags)
        if site_check and site_check.site == evidence.sites.site:
            evidence.sites.check = site_check
        return self._assessed(answer, evidence)

    def assess_pages(
        self, pages: Sequence[Page], urls: Sequence[str | None], include_text: bool = False
    ) -> list[dict[str, Any]]:
        answers = self.checker.answers(pages, urls, include_text)
        evidence = [self.evidence(url, page, with_flags=True) for url, page in zip(urls, pages, strict=True)]
        return list(map(self._assessed, answers, evidence, strict=True))

    def _assessed(self, answer: Answer, evidence: Evidence) -> dict[str, Any]:
        if self.checker.bundle.manifest.sites:
            evidence.sites.offer = site_check_offer(answer, evidence)
        assessment = assessment_of(answer, evidence)
        return {"assessment": assessment.model_dump(), **answer, **evidence.model_dump(mode="json")}

    def evidence(self, url: str | None, page: Page, *, with_flags: bool) -> Evidence:
        url, flags, problem = url and with_scheme(url), None, None
        try:
            if with_flags:
                flags = matched_flags(self.flags, url, page.article if page.is_article else None)
        except WinnowError as error:
            flags, problem = [], error.message
        factchecks = self.factchecks.for_page(url, _statement(page), date=page.date, own=with_flags)
        return Evidence(flags=flags, problem=problem, factchecks=factchecks, sites=self._site(url))

    def _site(self, url: str | None) -> SiteEvidence:
        found = SiteEvidence(**dict(self.site_ratings.for_page(url)), site=site_of(url or ""), check=None)
        with problem_noted(found, self.site_checks.database.path):
            found.check = self.site_checks.of(found.site) if found.site else None
        return found


def _statement(page: Page) -> Article:
    """What the page itself says. A post says something though it is no article; a list of stories doesn't."""
    is_post = 0 < len(page.article.text.split(maxsplit=LONGEST_POST)) <= LONGEST_POST
    return page.article if page.is_article or is_post else Article("")
