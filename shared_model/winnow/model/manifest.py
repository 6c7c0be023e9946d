"""manifest.json: everything about a bundle but its arrays."""

from typing import Any, Literal

from pydantic import Field

from winnow.model.inputs import Input
from winnow.model.settings import Settings
from winnow.model.sites import SiteCalibration

FORMAT = 2
RELIABLE, UNRELIABLE, SATIRE = NEWS_CLASSES = ("reliable", "unreliable", "satire")
UNSURE, SKIPPED = "unsure", "skipped"
Clearing = Literal["odds", "probability"]  # what `reliable` must reach its threshold by


class Learner(Settings):
    name: str
    label: str
    inputs: tuple[str, ...] = Field(min_length=1)
    scorer: str


class Genre(Settings):
    """A learner that tells news from other writing, and the scores past which its doubt has effect."""

    learner: Learner
    withhold: float  # no accusation
    skip: float  # no verdict


class Scope(Settings):
    """The texts that a model is fit to judge. The gates hold others back."""

    min_words: int = Field(ge=1)
    min_own_words: int = Field(default=0, ge=0)  # outside quotations
    english: bool
    headlines: bool = False  # it was trained on headlines, so it judges those
    genre: Genre | None = None


class ShortTexts(Settings):
    """A short passage misleads a model more often, so a warning of one needs more."""

    words: int  # fewer are short
    thresholds: dict[str, float]


class Probe(Settings):
    """An invented article and its raw scores when the bundle was made."""

    title: str
    text: str
    scores: tuple[float, ...]
    learners: tuple[float, ...] = ()  # theirs, end to end: a meta-learner can hide a change in them


class Manifest(Settings):
    format: int = FORMAT
    name: str
    classes: tuple[str, ...] = Field(min_length=2)
    analysis: str  # the name of the text analysis that it was trained on
    lexicons: dict[str, str]  # the digest of each library's lexicons at the time
    clean: bool
    claims: bool
    inputs: dict[str, Input]
    learners: tuple[Learner, ...] = Field(min_length=1)
    meta: str
    scope: Scope
    thresholds: dict[str, float]  # the strength at which each class becomes the verdict
    clearing: Clearing = "odds"
    short_texts: ShortTexts | None = None
    typical: dict[str, tuple[float, float, float]]  # each feature's quartiles in the first class
    rates: dict[str, dict[str, float]]  # out of fold: for each true class, the share of each verdict
    grouped: bool  # whether those folds kept publishers apart
    sites: SiteCalibration | None = None  # how to judge a site by several of its articles
    probes: tuple[Probe, ...] = ()
    provenance: dict[str, Any] = Field(default_factory=dict)  # the recipe, seed and counts; for people
    arrays_sha256: str = ""

    def thresholds_for(self, words: int) -> dict[str, float]:
        short = self.short_texts
        stricter = short.thresholds if short and words < short.words else {}
        return {name: max(usual, stricter.get(name, 0)) for name, usual in self.thresholds.items()}

    @property
    def judges_news(self) -> bool:
        return {RELIABLE, UNRELIABLE} <= set(self.classes) <= set(NEWS_CLASSES)
