from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options, job_options

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(epilog=DATA_HELP)
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to save the bundle."
)
@click.option(
    "--recipe",
    "recipe_name",
    default="default",
    metavar="NAME|FILE",
    help="A built-in recipe, or your own TOML file.",
)
@click.option("--name", help="What to call the model, if not after its recipe or its folder.")
@click.option("--notes", type=FILE, help="Markdown to add to the model card, such as credit for the data.")
@click.option("--vectors", type=FILE, help="GloVe or fastText vectors, as text, for a recipe's networks.")
@click.option(
    "--seed",
    type=click.IntRange(0, 2**31 - 1),
    default=0,
    metavar="N",
    help="The same seed gives the same model.",
)
@data_options
@job_options
def train(
    out: Path,
    recipe_name: str,
    name: str | None,
    notes: Path | None,
    vectors: Path | None,
    seed: int,
    **options: Any,
) -> None:
    """Train a model, and show its cross-validated scores."""
    from winnow.files.pages import read_text
    from winnow.model.bundle import CARD, check_destination
    from winnow.terminal import command_name
    from winnow_lab.audit.checks import audit
    from winnow_lab.datasets.labels import mixed_labels_note
    from winnow_lab.example import NOT_NEWS
    from winnow_lab.reports.card import audit_section, model_card
    from winnow_lab.reports.terminal import heading, say, show, show_flaws, show_reading, warn
    from winnow_lab.reports.training import data_table, folds_sentence, scores_caveat, scores_table
    from winnow_lab.training import trainer
    from winnow_lab.training.recipe import load_recipe
    from winnow_lab.training.word_vectors import with_vectors

    check_destination(out)
    recipe, card_notes = load_recipe(recipe_name), read_text(notes) if notes else ""
    if name:
        recipe = recipe.model_copy(update={"name": name})
    if vectors:
        recipe = with_vectors(recipe, vectors)
    work = Work(**options)
    dataset = work.read()
    show_reading(dataset)
    show(data_table(dataset.examples))
    labels = {example.label for example in dataset.examples}
    if note := mixed_labels_note(labels):
        warn(note)
    if NOT_NEWS in labels and not recipe.genre:
        warn(f"The {NOT_NEWS} rows are not used, as the recipe has no [genre] learner.")
    with work.running(dataset) as jobs:
        flaws = audit(dataset.examples, files_are_splits=False)
        show_flaws(flaws)
        training = trainer.train(dataset.examples, recipe, seed=seed, jobs=jobs)

    heading(folds_sentence(training))
    show(scores_table(training))
    if caveat := scores_caveat(training):
        warn(caveat)
    training.bundle.save(out, model_card(training, recipe, audit_section(dataset, flaws), card_notes))
    heading(f"Saved the model in {out}")
    say(
        f"{CARD} there describes it. Pass the folder as --model to "
        f"`{command_name('winnow-lab')} evaluate` or `{command_name()} serve`.",
        "  ",
    )
