"""From examples and a recipe to a bundle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from winnow.model.arrays import Array, softmax
from winnow.model.bundle import Bundle
from winnow.model.manifest import Learner, Manifest
from winnow.model.sites import SiteCalibration
from winnow.model.verdict import verdicts_of
from winnow.text import lexicons
from winnow_lab.algorithms import require_algorithms
from winnow_lab.evaluation.familiar import remembering
from winnow_lab.example import Example
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.material import TrainingMaterial, prepare
from winnow_lab.training.matrices import Matrices
from winnow_lab.training.recipe import Recipe
from winnow_lab.training.scope import fit_scope
from winnow_lab.training.sites import calibrate
from winnow_lab.training.stacking import Stacked, fit_stack
from winnow_lab.training.thresholds import rates, short_texts, thresholds
from winnow_lab.training.typical import typical


@dataclass(frozen=True)
class Training:
    """The arrays have a row for each of `examples`, from models that did not see its fold."""

    bundle: Bundle
    examples: list[Example]  # those given, less the ones labelled `not-news`
    corpus: Corpus
    learners: dict[str, Array]  # raw scores: the highest is the learner's own prediction
    votes: dict[str, Array]  # the same as calibrated probabilities
    probabilities: Array  # the stack's
    verdicts: Array  # before any gate
    genre: Array | None  # the genre learner's doubt of `examples`, then of the `not-news` ones


def train(
    examples: Sequence[Example], recipe: Recipe, *, seed: int = 0, jobs: Jobs | None = None
) -> Training:
    require_algorithms(method.algorithm for method in (*recipe.learners.values(), recipe.meta))
    jobs = jobs or Jobs()
    material = prepare(examples, recipe, seed, jobs)
    matrices = Matrices.fit(recipe.inputs, material, seed, jobs)
    stacked = fit_stack(recipe, material, matrices, seed, jobs)
    fitted_scope = fit_scope(recipe, material, matrices, seed, jobs)

    corpus, news = material.corpus, slice(len(material.news))
    with_excerpts = softmax(stacked.meta.out_of_fold)
    probabilities = with_excerpts[news]
    manifest = Manifest(
        name=recipe.name,
        classes=corpus.classes,
        analysis=recipe.analysis,
        lexicons=lexicons.digests(),
        clean=recipe.clean,
        claims=recipe.claims,
        inputs={name: fitted.spec for name, fitted in matrices.inputs.items()},
        learners=tuple(
            Learner(
                name=name, label=each.label or name, inputs=each.inputs, scorer=stacked.learners[name].kind
            )
            for name, each in recipe.learners.items()
        ),
        meta=stacked.meta.kind,
        scope=fitted_scope.scope,
        thresholds=thresholds(probabilities, corpus, recipe.caution),
        short_texts=short_texts(with_excerpts, material.lessons, len(material.news), recipe.caution),
        typical=typical(recipe.inputs, list(compress(material.measured_news, corpus.labels == 0))),
        rates={},
        grouped=corpus.grouped,
        sites=_sites(material, probabilities, seed),
        provenance=_provenance(recipe, material, stacked, seed),
    )
    verdicts = verdicts_of(manifest, probabilities, [each.words for each in material.measured_news])
    manifest = manifest.model_copy(update={"rates": rates(verdicts, corpus)})
    inputs = {f"inputs/{name}": fitted.arrays for name, fitted in matrices.inputs.items()}
    return Training(
        remembering(Bundle(manifest, inputs | stacked.parts() | fitted_scope.parts), material.news),
        material.news,
        corpus,
        learners={name: each.out_of_fold[news] for name, each in stacked.learners.items()},
        votes={name: softmax(each.out_of_fold[news]) for name, each in stacked.votes.items()},
        probabilities=probabilities,
        verdicts=verdicts,
        genre=fitted_scope.not_news,
    )


def _sites(material: TrainingMaterial, probabilities: Array, seed: int) -> SiteCalibration | None:
    """Rows of lesser weight have doubtful labels, and play no part."""
    corpus = material.corpus
    if not corpus.grouped:
        return None
    sure = corpus.given_weights >= np.median(corpus.given_weights)
    news = list(compress(material.news, sure))
    labels, publishers = [each.label for each in news], [each.publisher for each in news]
    return calibrate(probabilities[sure], corpus.classes, labels, publishers, seed)


def _provenance(recipe: Recipe, material: TrainingMaterial, stacked: Stacked, seed: int) -> dict[str, Any]:
    return {
        "seed": seed,
        "articles": dict(Counter(example.label for example in (*material.news, *material.others))),
        "params": {name: each.params for name, each in (stacked.learners | {"meta": stacked.meta}).items()},
        "recipe": recipe.model_dump(mode="json", exclude={"inputs"}),
    }
