from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options, job_options

SHIPPED = "shipped"


@click.command(epilog=DATA_HELP)
@click.option(
    "--model",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A bundle to test instead of the shipped one.",
)
@click.option("--compare", "rival", metavar="DIR", help=f"A second bundle, or `{SHIPPED}`, to set beside it.")
@click.option(
    "--by", multiple=True, metavar="COLUMN", help="Show results for each value of this column. Repeatable."
)
@click.option("--json", "as_json", is_flag=True, help="Print all results as one JSON object.")
@click.option(
    "--report", type=click.Path(dir_okay=False, path_type=Path), help="Write a self-contained HTML report."
)
@data_options
@job_options
def evaluate(
    model: Path | None,
    rival: str | None,
    by: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    **options: Any,
) -> None:
    """Test a model on labelled articles."""
    import json

    import numpy as np

    from winnow.model.bundle import Bundle
    from winnow_lab.datasets.facets import facets
    from winnow_lab.evaluation.comparison import compare, shared_classes
    from winnow_lab.evaluation.predictions import Predictions
    from winnow_lab.evaluation.results import describe, own_columns, results
    from winnow_lab.evaluation.scoring import score
    from winnow_lab.reports.page import report_page
    from winnow_lab.reports.saving import check_output, save_text
    from winnow_lab.reports.terminal import heading, show_reading, show_results

    work = Work(**options)
    folders = [model, *([None if rival == SHIPPED else Path(rival)] if rival else [])]
    bundles = [Bundle.load(folder) for folder in folders]
    manifest = bundles[0].manifest
    shared_classes(manifest.classes, bundles[-1].manifest.classes)
    if report:
        check_output(report, work.data)
    dataset = work.read(classes=manifest.classes)
    table = facets(dataset.examples)
    columns = own_columns(table, by)
    if not as_json:
        show_reading(dataset)

    labels = np.array([example.label for example in dataset.examples])
    with work.running(dataset) as jobs:
        scored = [
            score(bundle, [example.article for example in dataset.examples], jobs) for bundle in bundles
        ]
    predictions = [Predictions(each.classes, labels, each.probabilities, each.verdicts) for each in scored]
    models = [
        describe(each.manifest, name, dataset.examples)
        for each, name in zip(bundles, _names(folders), strict=True)
    ]
    found = {"model": models[0], **results(dataset, predictions[0], table, columns)}
    if rival:
        publishers = [example.publisher for example in dataset.examples]
        found["comparison"] = {"model": models[1], **compare(predictions[0], predictions[1], publishers)}

    if report:
        save_text(report, [report_page(found, predictions, [path.resolve().name for path in work.data])])
    if as_json:
        click.echo(json.dumps(found, allow_nan=False))
        return
    show_results(found, columns)
    if report:
        heading(f"Saved the report in {report}")


def _names(folders: list[Path | None]) -> list[str]:
    names = [folder.resolve().name if folder else SHIPPED for folder in folders]
    return names if len(set(names)) == len(names) else [str(folder or SHIPPED) for folder in folders]
