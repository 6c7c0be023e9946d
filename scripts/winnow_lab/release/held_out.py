"""Figures on data that played no part in making the model."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np

from winnow.gates.rule import Gate
from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow.model.manifest import RELIABLE, SATIRE, SKIPPED, UNRELIABLE, UNSURE
from winnow_lab.evaluation.familiar import is_known_text
from winnow_lab.evaluation.metrics import Ranking, calibration_error, news_ranking
from winnow_lab.evaluation.scoring import Scored, score
from winnow_lab.example import Example
from winnow_lab.release.fairness import false_alarms
from winnow_lab.release.figure import Figure, measured, rate
from winnow_lab.release.sources import articles, read
from winnow_lab.training.jobs import Jobs

_OTHER_SETS = {
    "horne2017": "Horne and Adalı's 2016 political news",
    "celebrity": "Celebrity gossip, matched pairs",
    "fakenewsamt": "Crowd-written fakes, matched pairs",
    "climate_feedback": "Climate articles rated one by one by scientists",
    "satire_burfoot": "Satire from before 2009",
    "sheepdog_restyled": "Articles restyled as the other side",
    "llmfake_chatgpt": "Machine-written misinformation",
    "kinit_llm_disinfo": "Machine-written disinformation",
}
_MEANINGS = {
    **dict.fromkeys(("real", "legit", "0", "high", "very_high"), RELIABLE),
    **dict.fromkeys(("neutral", "contrasted", "debated"), UNSURE),  # These rows count for neither side.
    "satire": SATIRE,
}


def unseen_publishers(test: Sequence[Example], scored: Scored) -> Iterator[Figure]:
    labels, verdicts = np.array([example.label for example in test]), scored.verdicts
    ranking = news_ranking(labels, scored.probabilities, scored.classes)
    yield measured("AUC, unreliable against reliable", ranking.auc, test, ".3f")
    yield measured("Unreliable articles caught at 2% false alarms", ranking.caught, test)
    yield from false_alarms(test, verdicts)
    yield rate("Reliable articles called `reliable`", verdicts == RELIABLE, test, labels == RELIABLE)
    yield rate("Unreliable articles called `unreliable`", verdicts == UNRELIABLE, test, labels == UNRELIABLE)
    yield rate("Unreliable articles called `reliable`", verdicts == RELIABLE, test, labels == UNRELIABLE)
    yield rate("Satire called `satire`", verdicts == SATIRE, test, labels == SATIRE)
    yield rate("Other articles called `satire`", verdicts == SATIRE, test, labels != SATIRE)
    yield rate("Articles skipped", verdicts == SKIPPED, test)
    calibration = partial(
        _calibration, scored.probabilities, np.array(list(map(scored.classes.index, labels)))
    )
    yield measured("Calibration error, with the three classes equally common", calibration, test, ".3f")


def _calibration(probabilities: Array, labels: Array, weights: Array) -> float:
    """Of the likeliest class's probability."""
    balanced = weights / np.bincount(labels, weights)[labels]
    return calibration_error(probabilities.max(axis=1), probabilities.argmax(axis=1) == labels, balanced)


def other_corpora(bundle: Bundle, data: Path, jobs: Jobs) -> Iterator[Figure]:
    """Rows that nearly repeat a training article are left out."""
    for file, name in _OTHER_SETS.items():
        examples = read(data, f"transfer/{file}")
        examples = list(compress(examples, ~is_known_text(bundle, examples)))
        labels = np.array([_meaning(example.label) for example in examples])
        scored = score(bundle, articles(examples), jobs)
        if RELIABLE not in labels:
            for verdict in (labels[0], RELIABLE):
                yield rate(f"{name}: called `{verdict}`", scored.verdicts == verdict, examples)
            continue
        ranking = news_ranking(labels, scored.probabilities, scored.classes)
        yield measured(f"{name}: AUC, fake against real", ranking.auc, examples, ".3f")
        if SATIRE in labels:
            ranking = Ranking(scored.probabilities[:, scored.classes.index(SATIRE)], labels == SATIRE)
            yield measured(f"{name}: AUC, satire against the rest", ranking.auc, examples, ".3f")


def _meaning(label: str) -> str:
    """Of an article that was rated twice, the first rating."""
    return _MEANINGS.get(label.lower().partition(",")[0], UNRELIABLE)


def other_languages(bundle: Bundle, data: Path, jobs: Jobs) -> Figure:
    examples = read(data, "not-news/*nonenglish*")
    reasons = score(bundle, articles(examples), jobs).reasons
    return rate("News in other languages skipped as `not-english`", reasons == Gate.NOT_ENGLISH, examples)
