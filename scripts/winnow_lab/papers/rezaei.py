"""Rezaei et al. (2022): five learners under AdaBoost, for five truth levels or two."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from winnow.article import Article
from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow_lab.example import Example
from winnow_lab.papers.leaks import with_verdict, without_verdicts
from winnow_lab.papers.run import STACK, Run, Trial, labels_of
from winnow_lab.papers.sources import LIAR_PLUS, POLITIHOP, present, read_claims
from winnow_lab.papers.table import MEASURES, PaperTable, measures, percent, published
from winnow_lab.papers.unseen import on_unseen_publishers
from winnow_lab.training.recipe import Recipe

DEPARTURES = (
    "The paper's 23,935 rows are not available. LIAR-PLUS and PolitiHop stand in, with the statement as "
    "title and the justification or ruling as text. Pants-fire joins false, and rows without a text are "
    "dropped.",
    "AdaBoost is fitted on out-of-fold scores (3 folds). The paper gives no settings, so each learner has "
    "its library's defaults, except that AdaBoost's trees have depth 4 for five classes, which stumps can't "
    "tell apart.",
    "TF-IDF keeps the 5,000 commonest 1- to 4-grams. Stop words are Winnow's.",
    "The ten LDA topics are fitted on the training rows, and the feature is the cosine between the topic "
    "mixes of title and text. The paper finds topics within each text.",
    "Counts of capital words, punctuation and sentiment words, and the AFINN sum, are per 100 words. The "
    "features are scaled to the range 0 to 1.",
)
LEVELS = ("true", "mostly-true", "half-true", "mostly-false", "false")
_FIVE = {level: level for level in LEVELS} | {"barely-true": "mostly-false", "pants-fire": "false"}
_TWO = dict.fromkeys(LEVELS[:2], RELIABLE) | dict.fromkeys(LEVELS[3:], UNRELIABLE)
# Tables 3 and 6
_PUBLISHED = {"svm": 72, "tree": 78, "forest": 79, "xgboost": 82, "lightgbm": 84, STACK: 83.6}
_PUBLISHED_TWO = {STACK: 91.52}

_AS_DISTRIBUTED = "As distributed"
_ALTERED = {
    "Without sentences that name a verdict": without_verdicts,
    "With “We rate this claim …” added": with_verdict,
}


def cost_per_example(truth: Array, predicted: Array) -> float:
    """A quarter for each level that a prediction is off."""
    steps = [
        abs(LEVELS.index(one) - LEVELS.index(other)) for one, other in zip(truth, predicted, strict=True)
    ]
    return float(np.mean(steps)) / (len(LEVELS) - 1)


def rulings(claims: list[Example]) -> list[Example]:
    texts = (claim.columns.get("justification") or claim.columns.get("ruling_text") for claim in claims)
    return [
        replace(claim, article=Article(text, claim.article.text), label=_FIVE[claim.label])
        for claim, text in zip(claims, texts, strict=True)
        if text
    ]


def in_two_classes(examples: list[Example]) -> list[Example]:
    return [replace(example, label=_TWO[example.label]) for example in examples if example.label in _TWO]


def reproduce(run: Run) -> Iterator[PaperTable]:
    recipe = run.recipe("rezaei")
    binary: dict[str, Trial] = {}
    for source in present(run.data, [LIAR_PLUS, POLITIHOP]):
        examples = run.sample(rulings(read_claims(run.data, source)))
        versions = {_AS_DISTRIBUTED: examples}
        if source is POLITIHOP:  # The makers of LIAR-PLUS already took the sentences with verdicts out.
            versions |= {name: list(map(alter, examples)) for name, alter in _ALTERED.items()}
        trials = {
            name: (run.hold_out(rows, recipe), run.hold_out(in_two_classes(rows), recipe))
            for name, rows in versions.items()
        }
        five, two = trials[_AS_DISTRIBUTED]
        if not binary:
            run.save(five.training, recipe, DEPARTURES)
        binary[f"Two classes, trained on {source.name}"] = two
        yield _learners(source.name, recipe, five, two)
        if len(trials) > 1:
            yield _leak(source.name, trials)
    models = {name: (trial.training.bundle, trial.right(STACK).mean()) for name, trial in binary.items()}
    yield from on_unseen_publishers(
        run, models, [row for trial in binary.values() for row in trial.training.examples]
    )


def _learners(name: str, recipe: Recipe, five: Trial, two: Trial) -> PaperTable:
    def row(label: str, learner: str, of_five: Array, of_two: Array) -> list[str]:
        accuracy, _, _, f1 = measures(two.truth, of_two)
        return [
            label,
            published(_PUBLISHED.get(learner)),
            *measures(five.truth, of_five),
            f"{cost_per_example(five.truth, of_five):.3f}",
            published(_PUBLISHED_TWO.get(learner)),
            accuracy,
            f1,
        ]

    def commonest(trial: Trial) -> Array:
        [(label, _)] = Counter(example.label for example in trial.training.examples).most_common(1)
        return np.full(len(trial.truth), label)

    rows = [
        row(label, each, five.predicted[each], two.predicted[each])
        for each, label in labels_of(recipe).items()
    ]
    return PaperTable(
        f"{name}, split 80:20",
        ["Learner", "Five: paper", *MEASURES, "CPE", "Two: paper", "Accuracy", "F1"],
        [*rows, row("The commonest class", "", commonest(five), commonest(two))],
        f"{len(five.truth):,} test rows in five classes and {len(two.truth):,} in two; precision, recall "
        "and F1 are means over the classes. CPE is Cost Per Example. The paper's figures are accuracies on "
        "its own data, where its stack has a CPE of 0.049; on the PolitiFact part alone it reports 94.40 "
        "and 96.24.",
    )


def _leak(name: str, trials: Mapping[str, tuple[Trial, Trial]]) -> PaperTable:
    rows = [
        [
            text,
            percent(five.right(STACK).mean()),
            f"{cost_per_example(five.truth, five.predicted[STACK]):.3f}",
            percent(two.right(STACK).mean()),
        ]
        for text, (five, two) in trials.items()
    ]
    return PaperTable(
        f"{name} with and without its leak",
        ["Ruling text", "Five classes", "CPE", "Two classes"],
        rows,
        "The stack's accuracy on the same splits. The distributed rulings lack PolitiFact's closing "
        "sentence. The last row writes one from the label, to show what pages scraped whole would score.",
    )
