from pathlib import Path
from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options, job_options


@click.command(epilog=DATA_HELP)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .csv or .jsonl file, with .gz to pack it.",
)
@data_options
@job_options
def features(out: Path, **options: Any) -> None:
    """Export each article's linguistic features. Labels are optional."""
    import json
    from math import isnan

    from winnow.files.spreadsheet import csv_lines
    from winnow.files.streams import suffix
    from winnow.model.inputs.linguistic import Linguistic
    from winnow_lab.datasets.dataset import ID
    from winnow_lab.example import Example
    from winnow_lab.reports.saving import check_output, save_text
    from winnow_lab.reports.terminal import say, show_reading
    from winnow_lab.training.measuring import measure

    if suffix(out) not in (".csv", ".jsonl"):
        raise click.BadParameter("its name must end in .csv or .jsonl.", param_hint="--out")
    work, spec = Work(**options), Linguistic.model_validate({})
    check_output(out, work.data)
    dataset = work.read(labelled=bool(work.labels))
    show_reading(dataset)
    with work.running(dataset) as jobs:
        measured = measure([example.article for example in dataset.examples], {"all": spec}, jobs)
    columns = [ID, "label", "publisher", *spec.features]

    def row(example: Example, values: list[float]) -> dict[str, Any]:
        rounded = [None if isnan(value) else round(value, 6) for value in values]
        cells = [example.columns[ID], example.label or None, example.publisher, *rounded]
        return dict(zip(columns, cells, strict=True))

    rows = map(row, dataset.examples, (each.inputs["all"].tolist() for each in measured), strict=True)
    save_text(
        out, csv_lines(columns, rows) if suffix(out) == ".csv" else (json.dumps(row) + "\n" for row in rows)
    )
    say(f"Saved {len(spec.features)} features of each in {out}.")
