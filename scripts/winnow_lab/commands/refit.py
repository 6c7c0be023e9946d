from pathlib import Path

import click

from winnow_lab.commands._options import public_data_option

# The module of `winnow_lab.release` that fits each, and where it ships. Later ones build on earlier ones.
WEIGHTS = {
    "page-gate": ("pages.gate", "winnow.gates.page:SHIPPED_WEIGHTS"),
    "model": ("model", "winnow.model.bundle:SHIPPED"),
    "passages": ("passages", "winnow.explanation.passages:WEIGHTS"),
    "pitches": ("pitches", "winnow.notices.pitches:SHIPPED_WEIGHTS"),
    "claims": ("claims", "winnow.claims:WEIGHTS"),
    "matching": ("matching", "winnow_evidence.factchecks.matching.weights:WEIGHTS"),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(WEIGHTS)))
@public_data_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write into this folder, and leave the shipped files as they are.",
)
def refit(names: tuple[str, ...], data: Path, out: Path | None) -> None:
    """Fit every weight that ships with Winnow again, or those named, and report how each does."""
    from importlib import import_module
    from pkgutil import resolve_name

    for name, (module, shipped) in WEIGHTS.items():
        if names and name not in names:
            continue
        target: Path = resolve_name(shipped)
        if out:
            target = out / name / target.name
            target.parent.mkdir(parents=True, exist_ok=True)
        click.secho(name, bold=True)
        for line in import_module(f"winnow_lab.release.{module}").refit(data, target):
            click.echo(line)
        click.echo(f"Wrote {target}")
