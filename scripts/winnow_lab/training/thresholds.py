"""Where probabilities become verdicts, chosen on out-of-fold scores with each site's weight limited."""

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE, ShortTexts
from winnow.model.verdict import strengths
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.recipe import Caution

UNSURE_SHARE = 0.1  # With a user's own classes, so many of the closest calls get no class.
LOWEST, SURE_ENOUGH = 0.5, 0.6
SHORT = 250  # words: nearly every excerpt has fewer


def thresholds(probabilities: Array, corpus: Corpus, caution: Caution) -> dict[str, float]:
    classes = corpus.classes
    if not _is_news(classes):
        return dict.fromkeys(
            classes, min(float(np.quantile(probabilities.max(axis=1), UNSURE_SHARE)), SURE_ENOUGH)
        )

    weights = corpus.site_weights()
    found = [strengths(dict(zip(classes, row, strict=True)), "odds") for row in probabilities.tolist()]

    def allowing(verdict: str, wronged: tuple[str, ...], share: float) -> float:
        rows = np.isin(corpus.labels, [classes.index(name) for name in wronged])
        wrong = np.array([each[verdict] for each in found])[rows]
        return max(float(np.quantile(wrong, 1 - share, weights=weights[rows], method="inverted_cdf")), LOWEST)

    errors = {
        RELIABLE: ((UNRELIABLE,), caution.missed),
        UNRELIABLE: ((RELIABLE,), caution.false_alarms),
        SATIRE: ((RELIABLE, UNRELIABLE), caution.false_satire),
    }
    return {name: allowing(name, *errors[name]) for name in classes}


def short_texts(
    probabilities: Array, lessons: Corpus, first_excerpt: int, caution: Caution
) -> ShortTexts | None:
    """Thresholds that hold the warnings of excerpts to the same error rates."""
    excerpts = lessons.rows(slice(first_excerpt, None))
    if not _is_news(lessons.classes) or len(set(excerpts.labels.tolist())) < len(lessons.classes):
        return None
    found = thresholds(probabilities[first_excerpt:], excerpts, caution)
    del found[RELIABLE]
    return ShortTexts(words=SHORT, thresholds=found)


def _is_news(classes: tuple[str, ...]) -> bool:
    return {RELIABLE, UNRELIABLE} <= set(classes) <= set(NEWS_CLASSES)


def rates(verdicts: Array, corpus: Corpus) -> dict[str, dict[str, float]]:
    """For each true class, the share of each verdict."""
    weights = corpus.site_weights()
    shares = {}
    for label, name in enumerate(corpus.classes):
        own = corpus.labels == label
        shares[name] = {
            verdict: round(float(np.average(verdicts[own] == verdict, weights=weights[own])), 4)
            for verdict in np.unique(verdicts[own]).tolist()
        }
    return shares
