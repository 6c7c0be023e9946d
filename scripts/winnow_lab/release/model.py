"""Trains the shipped model, and writes its card."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from winnow.model.bundle import check_destination
from winnow_lab.progress import show_progress
from winnow_lab.release import report
from winnow_lab.release.training_set import assemble
from winnow_lab.reports.card import description, joined
from winnow_lab.training.cache import usual_folder
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import load_recipe
from winnow_lab.training.trainer import train

SEED = 0


def refit(data: Path, out: Path) -> Iterator[str]:
    """`out` is the bundle's folder."""
    check_destination(out)
    corpus, recipe, jobs = (
        assemble(data),
        load_recipe("default"),
        Jobs(usual_folder(), progress=show_progress),
    )
    training = train(corpus, recipe, seed=SEED, jobs=jobs)
    figures = report.markdown(
        report.of_bundle(training.bundle, data, jobs) | report.of_training(training, corpus, jobs)
    )
    notes = files("winnow_lab.release").joinpath("notes.md").read_text("utf-8")
    training.bundle.save(out, joined(description(training, recipe), figures, notes))
    yield from figures.splitlines()
