"""The articles of one site that count, and the verdict that they give together."""

from typing import Literal

from pydantic import BaseModel, Field, FiniteFloat

from winnow.errors import WinnowError
from winnow.gates.rule import Gate
from winnow.judging import judge
from winnow.limits import MAX_ARTICLE_CHARS, refuse_above
from winnow.model.manifest import SKIPPED
from winnow.model.sites import FEWEST_ARTICLES, SiteCalibration, SiteVerdict, article_odds
from winnow.model.stack import Stack
from winnow.page import Page
from winnow.terminal import command_name
from winnow_evidence.flags import copies
from winnow_evidence.sites import platforms
from winnow_evidence.sites.checks.answers import Obstacle, SiteArticle, SiteCheck
from winnow_evidence.sites.checks.summary import obstacle_summary, verdict_summary
from winnow_evidence.updates import now

MOST_ARTICLES = 100  # More change nothing.
SKETCH = 32

_OBSTACLES: dict[Gate | None, Obstacle] = {Gate.WALL: "walls", Gate.NOT_ENGLISH: "not-english"}


class CountedArticle(SiteArticle):
    odds: tuple[FiniteFloat, FiniteFloat]
    sketch: list[int] = Field(max_length=SKETCH)


class Sample(BaseModel):
    site: str
    articles: list[CountedArticle] = Field(default=[], max_length=MOST_ARTICLES)
    setbacks: dict[Obstacle, int] = Field(default={}, description="How many pages each obstacle cost")

    @property
    def hopeless(self) -> Obstacle | None:
        """Why no number of articles would tell anything of this site."""
        return platforms.carrier_kind(self.site)

    def note(self, obstacle: Obstacle, pages: int = 1) -> None:
        self.setbacks[obstacle] = self.setbacks.get(obstacle, 0) + pages

    def add(self, stack: Stack, page: Page, url: str) -> None:
        """Counts the page if it is news, and no repeat. A sound site's columns would give it a bad name."""
        if self.hopeless or len(self.articles) >= MOST_ARTICLES or page.opinion:
            return
        refuse_above(MAX_ARTICLE_CHARS, len(page.article.text), "The article", "characters")
        [judgement] = judge(stack, [page])
        if judgement.verdict == SKIPPED or not judgement.scoring:
            self.note(_OBSTACLES.get(judgement.gate, "too-few"))
            return
        sketch = copies.sketch(copies.runs_of(page.article.text), SKETCH)
        if not any(2 * len(set(sketch) & set(other.sketch)) > len(sketch) for other in self.articles):
            odds = article_odds(judgement.scoring.probabilities, withheld=judgement.gate is not None)
            title = page.article.title or None
            self.articles.append(
                CountedArticle(url=url, title=title, verdict=judgement.verdict, odds=odds, sketch=sketch)
            )

    def result(self, calibration: SiteCalibration) -> SiteCheck:
        count = len(self.articles)
        reason = self.hopeless
        if not reason and count < FEWEST_ARTICLES:
            reason = max(self.setbacks, key=self.setbacks.__getitem__, default="too-few")
        verdict: SiteVerdict | Literal["skipped"] = (
            "skipped" if reason else calibration.verdict([article.odds for article in self.articles])
        )
        return SiteCheck(
            site=self.site,
            verdict=verdict,
            reason=reason,
            articles=[
                SiteArticle(url=each.url, title=each.title, verdict=each.verdict) for each in self.articles
            ],
            summary=obstacle_summary(self.site, reason, count)
            if reason
            else verdict_summary(self.site, verdict, count, calibration.level(count).rates),
            checked=now(),
            kept=False,
        )


def calibration_of(stack: Stack) -> SiteCalibration:
    if not stack.manifest.sites:
        raise WinnowError(
            "no-site-calibration",
            f"The model “{stack.manifest.name}” has no thresholds for whole sites. Give it some with "
            f"`{command_name('winnow-lab')} calibrate-sites`, or use the shipped model.",
        )
    return stack.manifest.sites
