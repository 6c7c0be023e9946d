"""From examples and a recipe to a bundle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from winnow.model.arrays import Array, Arrays, softmax
from winnow.model.bundle import Bundle
from winnow.model.manifest import Gates, Genre, Learner, Manifest
from winnow_lab.algorithms import require_algorithms
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.training import excerpts, gates, tokens, topics  # noqa: F401  (the last two register their inputs)
from winnow_lab.training.chance import above_chance
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.fitting import learn
from winnow_lab.training.headlines import even_headlines
from winnow_lab.training.inputs import BATCH, FittedInput, encode, fit_input
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.measuring import Measured, measure
from winnow_lab.training.recipe import BaseLearner, Method, Recipe
from winnow_lab.training.thresholds import rates, thresholds
from winnow_lab.training.typical import typical

GENRE = "genre-gate"
MOST_FOR_INPUTS = 25_000  # So many articles are enough to choose terms and scales; learners get them all.


@dataclass(frozen=True)
class Training:
    """The arrays have a row for each of `examples`, from models that did not see its fold."""

    bundle: Bundle
    examples: list[Example]  # those given, less the ones labelled `not-news`
    corpus: Corpus
    learners: dict[str, Array]  # raw scores: the highest is the learner's own prediction
    votes: dict[str, Array]  # the same as calibrated probabilities
    probabilities: Array  # the stack's
    genre: Array | None  # the gate's scores for `examples`, then for the `not-news` ones


def train(
    examples: Sequence[Example], recipe: Recipe, *, seed: int = 0, jobs: Jobs | None = None
) -> Training:
    require_algorithms(method.algorithm for method in (*recipe.learners.values(), recipe.meta))
    jobs = jobs or Jobs()
    here = replace(jobs, workers=1, cache=None, progress=None)  # for fits too small to be worth sending away
    news = [example for example in examples if example.label != NOT_NEWS]
    others = [example for example in examples if example.label == NOT_NEWS and recipe.genre]
    corpus = Corpus.of(news, recipe.folds, seed)
    articles = [example.article for example in news]
    if recipe.even_headlines:
        articles = even_headlines(articles, corpus.labels, seed)
    cut = excerpts.excerpts(articles, seed) if recipe.excerpts else {}
    lessons = corpus.with_copies(list(cut), excerpts.WEIGHT)  # what the learners are fitted on
    everything = measure(
        [*articles, *cut.values(), *(example.article for example in others)],
        recipe.inputs,
        recipe.clean,
        jobs,
    )
    whole, taught = len(news), len(news) + len(cut)
    measured = everything[:whole]

    sample = np.sort(np.random.default_rng(seed).permutation(len(news))[:MOST_FOR_INPUTS])
    calls = [
        (spec, [measured[row].inputs[name] for row in sample], corpus.groups[sample])
        for name, spec in recipe.inputs.items()
    ]
    inputs = dict(zip(recipe.inputs, jobs.map(_fit_input, calls, "Choosing terms"), strict=True))
    parts: dict[str, Arrays] = {f"inputs/{name}": fitted.arrays for name, fitted in inputs.items()}

    learners, advice, raw, votes, chosen_params = [], [], {}, {}, {}
    for name, method in recipe.learners.items():
        learned = learn(
            method,
            _rows(method, inputs, everything[:taught], jobs),
            lessons,
            seed,
            jobs,
            name,
            inputs[method.inputs[0]].hints,
        )
        calibration = Method(algorithm="logistic", balance=recipe.meta.balance)
        vote = learn(calibration, learned.out_of_fold, lessons, seed, here, name)
        learners.append(
            Learner(name=name, label=method.label or name, inputs=method.inputs, scorer=learned.kind)
        )
        parts |= {f"learners/{name}": learned.arrays, f"votes/{name}": vote.arrays}
        raw[name], votes[name] = learned.out_of_fold[:whole], softmax(vote.out_of_fold[:whole])
        chosen_params[name] = learned.params
        # A linear meta-learner would turn such a learner upside down, and be wrong wherever it is right.
        is_useless = (
            recipe.meta.algorithm == "logistic" and above_chance(softmax(raw[name]), corpus.labels) <= 0
        )
        advice.append(learned.out_of_fold * (not is_useless))
    meta = learn(recipe.meta, np.hstack(advice), lessons, seed, jobs, "the meta-learner")
    parts["meta"] = meta.arrays
    probabilities = softmax(meta.out_of_fold[:whole])

    genre, genre_scores = None, None
    if recipe.genre and others:
        rows = _rows(recipe.genre, inputs, measured + everything[taught:], jobs)
        gate = learn(
            recipe.genre, rows, gates.genre_corpus(news, others, recipe.folds, seed), seed, jobs, "the gate"
        )
        parts[f"learners/{GENRE}"] = gate.arrays
        genre_scores = gate.out_of_fold[:, 1] - gate.out_of_fold[:, 0]
        learner = Learner(name=GENRE, label=GENRE, inputs=recipe.genre.inputs, scorer=gate.kind)
        genre = Genre(learner=learner, **gates.genre_limits(genre_scores[: len(news)]))

    chosen = thresholds(probabilities, corpus, recipe.caution)
    manifest = Manifest(
        name=recipe.name,
        classes=corpus.classes,
        clean=recipe.clean,
        claims=recipe.claims,
        inputs={name: fitted.spec for name, fitted in inputs.items()},
        learners=tuple(learners),
        meta=meta.kind,
        gates=Gates(
            min_words=gates.min_words(measured),
            english=gates.english(measured),
            headlines=gates.headlines(news, measured),
            genre=genre,
        ),
        thresholds=chosen,
        typical=typical(
            recipe.inputs, [each for each, label in zip(measured, corpus.labels, strict=True) if not label]
        ),
        rates=rates(probabilities, corpus, chosen),
        grouped=corpus.grouped,
        provenance={
            "seed": seed,
            "articles": dict(Counter(example.label for example in (*news, *others))),
            "params": chosen_params | {"meta": meta.params},
            "recipe": recipe.model_dump(mode="json", exclude={"inputs"}),
        },
    )
    return Training(Bundle(manifest, parts), news, corpus, raw, votes, probabilities, genre_scores)


def _fit_input(spec: object, measurements: Sequence[Array], groups: Array) -> FittedInput:
    return fit_input(spec, measurements, groups)  # A plain function, which joblib can remember and send.


def _rows(
    learner: BaseLearner, inputs: dict[str, FittedInput], measured: Sequence[Measured], jobs: Jobs
) -> csr_array:
    """Made for one learner at a time, as a large corpus's matrices don't fit in memory together."""
    blocks = []
    for name in learner.inputs:
        fitted = inputs[name]
        rows = fitted.rows
        if rows.shape[0] < len(measured):
            batches = (measured[start : start + BATCH] for start in range(0, len(measured), BATCH))
            calls = [
                (fitted.spec, fitted.arrays, [fitted.narrowed(each.inputs[name]) for each in batch])
                for batch in batches
            ]
            rows = vstack(list(jobs.map(encode, calls, f"Encoding {name}")), "csr")
        blocks.append(rows)
    return hstack(blocks, format="csr") if len(blocks) > 1 else blocks[0]
