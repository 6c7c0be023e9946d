"""A bundle's scope comes from its training data, so a model of headlines judges headlines."""

from dataclasses import dataclass, replace

import numpy as np

from winnow.article import LONGEST_HEADLINE
from winnow.model.arrays import Array, Arrays
from winnow.model.manifest import Genre, Learner, Scope
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.fitting import learn
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.material import TrainingMaterial
from winnow_lab.training.matrices import Matrices
from winnow_lab.training.recipe import Recipe

GENRE = "genre-learner"
SHORTEST_SHARE = 0.005
ALWAYS_LONG_ENOUGH = 100  # words
OWN_SHARE = 0.25  # of the fewest words that are judged
ENGLISH_SHARE = 0.95
WITHHELD_NEWS, SKIPPED_NEWS = 0.02, 0.003


@dataclass(frozen=True)
class FittedScope:
    scope: Scope
    parts: dict[str, Arrays]
    not_news: Array | None  # the genre learner's out-of-fold doubt: of the news, then of the other writing


def fit_scope(
    recipe: Recipe, material: TrainingMaterial, matrices: Matrices, seed: int, jobs: Jobs
) -> FittedScope:
    measured = material.measured_news
    shortest, median = np.quantile([each.words for each in measured], [SHORTEST_SHARE, 0.5])
    is_titled = any(example.article.title for example in material.news)
    min_words = int(np.clip(max(shortest, median / 6), 1, ALWAYS_LONG_ENOUGH))  # A few stubs don't lower it.
    scope = Scope(
        min_words=min_words,
        min_own_words=int(OWN_SHARE * min_words),
        english=sum(each.english for each in measured) >= ENGLISH_SHARE * len(measured),
        headlines=not is_titled and bool(median <= LONGEST_HEADLINE),
    )
    if not (recipe.genre and material.others):
        return FittedScope(scope, {}, None)

    as_one_class = [replace(example, label="news") for example in material.news]
    corpus = Corpus.of([*as_one_class, *material.others], recipe.folds, seed)
    rows = matrices.rows(recipe.genre.inputs, material.measured_others)
    learned = learn(recipe.genre, rows, corpus, seed, jobs, "the genre learner")
    not_news = learned.out_of_fold[:, 1] - learned.out_of_fold[:, 0]
    withhold, skip = np.quantile(not_news[: len(measured)], [1 - WITHHELD_NEWS, 1 - SKIPPED_NEWS]).tolist()
    learner = Learner(name=GENRE, label=GENRE, inputs=recipe.genre.inputs, scorer=learned.kind)
    scope = scope.model_copy(update={"genre": Genre(learner=learner, withhold=withhold, skip=skip)})
    return FittedScope(scope, {f"learners/{GENRE}": learned.arrays}, not_news)
