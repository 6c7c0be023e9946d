"""Jain, Gopalani and Meena (2023): seven classifiers on linguistic features, alone and joined with terms."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from winnow.features.table import FEATURES
from winnow.model.arrays import Array
from winnow.model.inputs.linguistic import Linguistic
from winnow_lab.example import Example
from winnow_lab.papers.confake_features import PAPER_FEATURES
from winnow_lab.papers.leaks import without_reuters
from winnow_lab.papers.run import Run
from winnow_lab.papers.sources import BUZZFEED, ISOT, MCINTIRE, POLITIFACT, WELFAKE, present, read_articles
from winnow_lab.papers.table import PaperTable, percent, published
from winnow_lab.papers.unseen import on_unseen_publishers
from winnow_lab.training.recipe import BaseLearner, Recipe
from winnow_lab.training.trainer import Training

DEPARTURES = (
    "Each figure is the mean of five 80:20 splits (5-fold cross-validation), repeated five times for sets of "
    "under 500 rows. The paper's single splits test on as few as 37 articles.",
    "WELFake stands in for the paper's merged set, and its Kaggle set is left out. Rows with no text or a "
    "repeated one are dropped, as in the paper.",
    f"The features are Winnow's {len(FEATURES)}: {len(PAPER_FEATURES)} that stand for the paper's 80, and "
    "others on sourcing, rhetoric, punctuation and the headline. The forest is also shown on the paper's "
    "alone. Open word lists replace LIWC, and most counts are per 100 words.",
    "TF is the raw count of the 5,000 commonest stems. Terms are not standardised, which would make them "
    "dense. As in the paper, scaling and selection see all rows, without their labels.",
    "The recipe stacks the seven classifiers with logistic regression, out of fold, so that it gives one "
    "verdict.",
)
SMALL, REPEATS = 500, 5
Columns = dict[str, tuple[list[Example], Sequence[float]]]  # a data set, and the paper's figures for it

# The paper's accuracies, in this order.
_CLASSIFIERS = ("bayes", "svm", "neighbours", "adaboost", "bagging", "logistic", "forest")
_SETS = {  # Table 16
    ISOT: (67.72, 95.12, 88.69, 94.30, 96.15, 94.85, 96.92),
    MCINTIRE: (62.86, 89.50, 82.00, 88.95, 91.47, 88.95, 92.02),
    BUZZFEED: (62.16, 75.67, 70.27, 81.08, 86.48, 75.67, 81.08),
    POLITIFACT: (61.11, 68.75, 56.25, 72.91, 79.16, 68.75, 75.00),
}
_SELECTIONS = {  # Table 15
    None: (60.59, 89.72, 84.75, 89.62, 95.19, 89.20, 95.48),
    0.7: (61.19, 85.35, 84.51, 88.44, 95.00, 84.39, 95.38),
    0.8: (60.70, 85.66, 83.89, 88.75, 95.03, 84.67, 95.29),
    0.9: (60.64, 85.97, 83.98, 88.66, 95.12, 84.92, 95.49),
}
_JOINED = {  # Tables 17 to 19
    ("TF", "tf", False): (80.00, 89.61, 82.40, 91.97, 94.61, 95.21, 94.34),
    ("TF-IDF", "tfidf", False): (84.45, 92.27, 74.05, 91.40, 94.10, 92.41, 94.51),
    ("Features + TF", "tf", True): (82.92, 95.08, 77.95, 94.41, 97.09, 96.21, 97.31),
    ("Features + TF-IDF", "tfidf", True): (82.30, 94.69, 70.64, 94.37, 96.82, 96.27, 97.14),
}


def reproduce(run: Run) -> Iterator[PaperTable]:
    recipe = run.recipe("confake")
    sets = {
        source: run.sample(
            list({each.article.text: each for each in read_articles(run.data, source)}.values())
        )
        for source in present(run.data, [WELFAKE, *_SETS])
    }
    training = run.train(next(iter(sets.values())), recipe)
    run.save(training, recipe, DEPARTURES)

    columns: Columns = {source.name: (sets[source], _SETS[source]) for source in _SETS if source in sets}
    if ISOT in sets:
        columns["ISOT without “Reuters”"] = list(map(without_reuters, sets[ISOT])), ()
    if columns:
        yield _by_data_set(run, recipe, columns)
    if WELFAKE in sets:
        yield _by_selection(run, recipe, sets[WELFAKE])
        yield _with_terms(run, recipe, sets[WELFAKE])
    own = _accuracy(training, training.probabilities)
    name = f"The stack, trained on {next(iter(sets)).name}"
    yield from on_unseen_publishers(run, {name: (training.bundle, own)}, training.examples)


def _by_data_set(run: Run, recipe: Recipe, sets: Columns) -> PaperTable:
    variant = _reading(recipe, {"features": _features()})
    forest = recipe.learners["forest"].model_copy(
        update={"inputs": ("paper",), "label": "Random forest, the paper's features only"}
    )
    variant = variant.model_copy(
        update={
            "inputs": variant.inputs | {"paper": _features(features=PAPER_FEATURES)},
            "learners": variant.learners | {"paper": forest},
        }
    )
    columns = {}
    for name, (examples, paper) in sets.items():
        repeats = REPEATS if len(examples) < SMALL and not run.quick else 1
        trainings = [run.train(examples, variant, repeat) for repeat in range(repeats)]
        columns[name] = _cells(trainings, (*paper, *paper[-1:]))
    sizes = ", ".join(f"{name} {len(examples):,}" for name, (examples, paper) in sets.items() if paper)
    return _table("Linguistic features alone", variant.learners, columns, f"Rows: {sizes}.")


def _by_selection(run: Run, recipe: Recipe, examples: list[Example]) -> PaperTable:
    columns = {}
    for limit, paper in _SELECTIONS.items():
        training = run.train(examples, _reading(recipe, {"features": _features(max_correlation=limit)}))
        kept = len(training.bundle.parts["inputs/features"]["low"])
        columns[f"Up to {limit}: {kept}" if limit else f"All {kept}"] = _cells([training], paper)
    note = (
        f"{len(examples):,} rows. Within each group, a feature is dropped if its correlation with an "
        "earlier one is over the limit; the heading gives how many are left."
    )
    return _table("WELFake: Pearson selection", recipe.learners, columns, note)


def _with_terms(run: Run, recipe: Recipe, examples: list[Example]) -> PaperTable:
    columns = {}
    for (name, weighting, joined), paper in _JOINED.items():
        inputs = {"features": recipe.inputs["features"]} if joined else {}
        inputs["terms"] = recipe.inputs["terms"].model_copy(update={"weighting": weighting})
        columns[name] = _cells([run.train(examples, _reading(recipe, inputs))], paper)
    return _table(
        "WELFake: terms, alone and joined", recipe.learners, columns, "Features are selected at 0.9."
    )


def _features(**settings: object) -> Linguistic:
    return Linguistic.model_validate(settings)


def _reading(recipe: Recipe, inputs: Mapping[str, object]) -> Recipe:
    """The same classifiers on other inputs."""
    learners = {
        name: recipe.learners[name].model_copy(update={"inputs": tuple(inputs)}) for name in _CLASSIFIERS
    }
    return recipe.model_copy(update={"inputs": dict(inputs), "learners": learners})


def _accuracy(training: Training, scores: Array) -> float:
    return float(np.mean(scores.argmax(axis=1) == training.corpus.labels))


def _cells(trainings: Sequence[Training], paper: Sequence[float]) -> dict[str, str]:
    cells = {}
    for place, name in enumerate(trainings[0].learners):
        ours = percent(float(np.mean([_accuracy(each, each.learners[name]) for each in trainings])))
        cells[name] = f"{ours} ({published(paper[place])})" if paper else ours
    return cells


def _table(
    title: str, learners: Mapping[str, BaseLearner], columns: Mapping[str, Mapping[str, str]], note: str
) -> PaperTable:
    rows = [
        [each.label or name, *(cells[name] for cells in columns.values())] for name, each in learners.items()
    ]
    return PaperTable(
        title,
        ["Classifier", *columns],
        rows,
        f"Cross-validated accuracy, with the paper's in brackets. {note}",
    )
