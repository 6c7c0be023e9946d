from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options, job_options


@click.command("calibrate-sites", epilog=DATA_HELP)
@click.option(
    "--model", required=True, type=click.Path(path_type=Path), metavar="DIR", help="The bundle to change."
)
@data_options
@job_options
def calibrate_sites(model: Path, **options: Any) -> None:
    """Set a bundle's thresholds for whole sites.

    DATA holds labelled articles of sites that the model was not trained on. Training sets these thresholds
    itself when it has enough sites. The scores and verdicts of single articles stay as they are.
    """
    from winnow.errors import WinnowError
    from winnow.model.bundle import Bundle
    from winnow.model.sites import FEWEST_ARTICLES
    from winnow_lab.bundles import card_in
    from winnow_lab.evaluation.familiar import from_known_publishers
    from winnow_lab.evaluation.scoring import score
    from winnow_lab.reports.terminal import show_reading
    from winnow_lab.training.sites import FEWEST_SITES, calibrate

    work, bundle = Work(**options), Bundle.load(model)
    dataset = work.read(classes=bundle.manifest.classes)
    show_reading(dataset)
    one_each = {example.publisher: example for example in dataset.examples}
    seen = {name for name, example in one_each.items() if from_known_publishers(bundle, [example])}
    examples = [each for each in dataset.examples if each.publisher not in seen]
    click.echo(f"Left out {len(dataset.examples) - len(examples):,} articles of sites seen in training.")
    calibration = None
    if examples:
        with work.running(dataset) as jobs:
            scored = score(bundle, [example.article for example in examples], jobs)
        labels, publishers = [each.label for each in examples], [each.publisher for each in examples]
        calibration = calibrate(scored.probabilities, scored.classes, labels, publishers)
    if not calibration:
        raise WinnowError(
            "too-few-sites",
            f"This needs {FEWEST_SITES} reliable and {FEWEST_SITES} unreliable sites that the model has not "
            f"seen, with {FEWEST_ARTICLES} articles each. Add some, with a `url` or `publisher` column.",
        )
    manifest = bundle.manifest.model_copy(update={"sites": calibration})
    Bundle(manifest, bundle.parts).save(model, card_in(model))
    for level in calibration.levels:
        for label, shares in level.rates.items():
            given = ", ".join(f"{share:.0%} {verdict}" for verdict, share in shares.items())
            click.echo(f"{level.articles} articles, {label} sites: {given}")
    click.echo(f"Saved the thresholds in {model}")
