from pathlib import Path

import click

SEED = 0


@click.command()
@click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The public data: the folder that holds `articles`.",
)
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to save the bundle."
)
def ship(data: Path, out: Path) -> None:
    """Train the shipped model, and measure every figure in its card."""
    from importlib.resources import files

    from winnow.model.bundle import check_destination
    from winnow_lab.audit.checks import audit
    from winnow_lab.datasets.dataset import Dataset
    from winnow_lab.evaluation.familiar import remember_publishers
    from winnow_lab.progress import show_progress
    from winnow_lab.release import report
    from winnow_lab.release.training_set import assemble
    from winnow_lab.reports.card import model_card
    from winnow_lab.training.cache import usual_folder
    from winnow_lab.training.jobs import Jobs
    from winnow_lab.training.recipe import load_recipe
    from winnow_lab.training.trainer import train

    check_destination(out)
    corpus, recipe, jobs = (
        assemble(data),
        load_recipe("default"),
        Jobs(usual_folder(), progress=show_progress),
    )
    training = train(corpus, recipe, seed=SEED, jobs=jobs)
    figures = report.markdown(
        report.of_bundle(training.bundle, data, corpus, jobs)
        | report.of_training(training, corpus, recipe, SEED, jobs)
    )
    click.echo(figures)
    notes = figures + files("winnow_lab.release").joinpath("notes.md").read_text("utf-8")
    training.bundle.manifest.provenance.update(remember_publishers(corpus))
    flaws = audit(training.examples, files_are_splits=False)
    training.bundle.save(out, model_card(training, recipe, Dataset(corpus), flaws, notes))
