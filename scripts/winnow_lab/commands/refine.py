from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options


@click.command(epilog=DATA_HELP)
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to save the bundle."
)
@click.option(
    "--model", default="shipped", metavar="DIR", help="A bundle to refine instead of the shipped one."
)
@click.option("--force", is_flag=True, help="Save it even if there is no gain.")
@data_options
def refine(out: Path, model: str, force: bool, **options: Any) -> None:
    """Adapt a model to your own labels or flags, and show the cross-validated gain."""
    from winnow.model.bundle import UNNAMED, Bundle, check_destination
    from winnow.terminal import command_name
    from winnow_lab.bundles import card_in, folder_of
    from winnow_lab.evaluation.familiar import with_known_texts
    from winnow_lab.progress import show_progress
    from winnow_lab.refining import refinement
    from winnow_lab.reports.refining import folds_sentence, gain_sentence, gain_table, refined_card
    from winnow_lab.reports.terminal import heading, say, show, show_reading
    from winnow_lab.training.jobs import Jobs

    check_destination(out)
    folder = folder_of(model)
    bundle = Bundle.load(folder)
    dataset = Work(**options).read(classes=bundle.manifest.classes)
    found = refinement.refine(bundle, dataset, Jobs(progress=show_progress))
    show_reading(dataset)
    if known := with_known_texts(bundle, dataset.examples):
        say(f"The model has learned {known:,} of these texts already, so the gain is likely too low.", "  ")
    heading(folds_sentence(found))
    show(gain_table(found))
    say(gain_sentence(found), "  ")
    if not (found.helps or force):
        heading("Nothing was saved")
        say("Add more articles, of the kind that you check, or save it anyway with --force.", "  ")
        return
    manifest = found.bundle.manifest.model_copy(update={"name": UNNAMED})
    Bundle(manifest, found.bundle.parts).save(out, refined_card(found, card_in(folder)))
    heading(f"Saved the model in {out}")
    say(f"Use it with `{command_name()} serve --model {out}`.", "  ")
