from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options, job_options

SHIPPED = "shipped"


@click.command(epilog=DATA_HELP)
@click.option("--model", metavar="DIR", help="A bundle to test instead of the shipped one.")
@click.option("--compare", "rival", metavar="DIR", help=f"A second bundle, or `{SHIPPED}`, to set beside it.")
@click.option(
    "--predictions",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A table of another system's output, to score and to compare with the model.",
)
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
    model: str | None,
    rival: str | None,
    predictions: Path | None,
    by: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    **options: Any,
) -> None:
    """Test a model, or another system's predictions, on labelled articles."""
    import json

    from winnow.model.bundle import Bundle
    from winnow_lab.bundles import folder_of
    from winnow_lab.datasets.facets import facets
    from winnow_lab.evaluation import contestants
    from winnow_lab.evaluation.comparison import compare, shared_classes
    from winnow_lab.evaluation.results import own_columns, results
    from winnow_lab.reports.page import report_page
    from winnow_lab.reports.saving import check_output, save_text
    from winnow_lab.reports.terminal import heading, show_reading, show_results

    work = Work(**options)
    chosen = [name for name in (model, rival) if name]
    if predictions and len(chosen) > 1:
        raise click.UsageError("--predictions stands beside one model. Leave out --model or --compare.")
    names = (chosen or [SHIPPED]) if predictions else [model or SHIPPED, *filter(None, [rival])]
    bundles = [Bundle.load(folder_of(name)) for name in names]
    shared_classes(bundles[0].manifest.classes, bundles[-1].manifest.classes)
    if report:
        check_output(report, [*work.data, *filter(None, [predictions])])

    systems = []
    if predictions:
        dataset = work.read(beside=predictions)
        meanings = work.format(predictions).meanings_in(predictions)
        systems.append(contestants.of_file(predictions, dataset, meanings))
        if not chosen and not systems[0].predictions.is_news:
            names, bundles = [], []  # The shipped model knows none of its classes.
    else:
        dataset = work.read(classes=bundles[0].manifest.classes)
    table = facets(dataset.examples)
    columns = own_columns(table, by)
    if not as_json:
        show_reading(dataset)
    with work.running(dataset) as jobs:
        for bundle, name in zip(bundles, _short(names), strict=True):
            systems.append(contestants.of_bundle(bundle, name, dataset.examples, jobs))

    first, *others = systems
    found = {"model": first.description(), **results(dataset, first.predictions, table, columns)}
    for other in others:
        publishers = [example.publisher for example in dataset.examples]
        comparison = compare(first.predictions, other.predictions, publishers)
        found["comparison"] = {"model": other.description(), **comparison}

    if report:
        files = [path.resolve().name for path in work.data]
        save_text(report, [report_page(found, [each.predictions for each in systems], files)])
    if as_json:
        click.echo(json.dumps(found, allow_nan=False))
        return
    show_results(found, columns)
    if report:
        heading(f"Saved the report in {report}")


def _short(folders: list[str]) -> list[str]:
    names = [Path(folder).resolve().name for folder in folders]
    return names if len(set(names)) == len(names) else folders
