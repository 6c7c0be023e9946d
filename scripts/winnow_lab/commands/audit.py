from typing import Any

import click

from winnow_lab.commands._options import DATA_HELP, Work, data_options


@click.command(epilog=DATA_HELP)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as one JSON object.")
@data_options
def audit(as_json: bool, **options: Any) -> None:
    """Find what would make a score on this data a lie.

    Each DATA counts as a split, unless a `split` column names them.
    """
    import json
    from dataclasses import asdict

    from winnow_lab.audit import checks
    from winnow_lab.reports.terminal import show_flaws, show_reading

    dataset = Work(**options).read()
    flaws = checks.audit(dataset.examples)
    if as_json:
        summary = {"articles": len(dataset.examples), "skipped_rows": dataset.skipped}
        click.echo(json.dumps(summary | {"findings": [asdict(flaw) for flaw in flaws]}))
    else:
        show_reading(dataset)
        show_flaws(flaws)
