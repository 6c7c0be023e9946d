"""Adds a correction to a bundle, as one more learner whose scores the meta-learner passes on unchanged."""

from collections.abc import Container, Sequence
from itertools import count

import numpy as np

from winnow.article import Article
from winnow.judging import judged_part
from winnow.model.arrays import Array, Arrays
from winnow.model.bundle import Bundle
from winnow.model.inputs.terms import Terms
from winnow.model.manifest import Learner
from winnow.model.scorers.corrected import Corrected
from winnow.model.scorers.linear import Linear
from winnow_lab.training.inputs import fit_input
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.measuring import measure

NAME, LABEL = "corrections", "Your corrections"
OWN_TERMS = Terms(names=False, weighting="sublinear-tfidf", min_publishers=2)


def with_terms(bundle: Bundle, articles: Sequence[Article], jobs: Jobs) -> tuple[Bundle, str]:
    """The name of the bundle's largest TF-IDF input. One that has none gets one, from these articles."""
    manifest = bundle.manifest
    sizes = {
        name: len(bundle.parts[f"inputs/{name}"]["idf"])
        for name, spec in manifest.inputs.items()
        if isinstance(spec, Terms) and spec.weighting != "tf" and spec.part in ("all", "body", "voice")
    }
    if sizes:
        return bundle, max(sizes, key=sizes.__getitem__)
    name, judged = _unused(manifest.inputs), [judged_part(manifest, article) for article in articles]
    measured = measure(judged, {name: OWN_TERMS}, jobs, clean=manifest.clean, analysis=manifest.analysis)
    fitted = fit_input(OWN_TERMS, [each.inputs[name] for each in measured], np.arange(len(measured)))
    manifest = manifest.model_copy(update={"inputs": manifest.inputs | {name: OWN_TERMS}})
    return Bundle(manifest, {**bundle.parts, f"inputs/{name}": fitted.arrays}), name


def with_correction(bundle: Bundle, terms: str, weights: Array) -> Bundle:
    manifest, classes = bundle.manifest, len(bundle.manifest.classes)
    learner = Learner(name=_unused(bundle.scorers), label=LABEL, inputs=(terms,), scorer=Linear.kind)
    unchanged, no_bias = np.eye(classes, dtype=np.float32), np.zeros(classes, np.float32)
    meta: Arrays = dict(bundle.meta.arrays)
    if manifest.meta == Linear.kind:
        meta["weights"] = np.vstack([meta["weights"], unchanged])
    elif manifest.meta != Corrected.kind:
        meta = Corrected.around(bundle.meta, len(manifest.learners), classes)
    parts = {
        f"learners/{learner.name}": {"weights": weights, "bias": no_bias},
        f"votes/{learner.name}": {"weights": unchanged, "bias": no_bias},
        "meta": meta,
    }
    kind = Linear.kind if manifest.meta == Linear.kind else Corrected.kind
    manifest = manifest.model_copy(update={"learners": (*manifest.learners, learner), "meta": kind})
    return Bundle(manifest, {**bundle.parts, **parts})


def _unused(taken: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{NAME}-{number}") not in taken)
