from pathlib import Path

import click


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
    from winnow_lab.release.model import refit

    for line in refit(data, out):
        click.echo(line)
