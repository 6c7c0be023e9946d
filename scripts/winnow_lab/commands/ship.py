from pathlib import Path

import click

from winnow_lab.commands._options import public_data_option


@click.command()
@public_data_option
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to save the bundle."
)
def ship(data: Path, out: Path) -> None:
    """Train the shipped model, and measure every figure in its card."""
    from winnow_lab.release.model import refit

    for line in refit(data, out):
        click.echo(line)
