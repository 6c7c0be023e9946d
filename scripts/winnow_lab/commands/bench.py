from pathlib import Path

import click

USUAL = ("checks", "scaling", "start", "tables", "evidence", "sites", "training")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice((*USUAL, "factchecks")), metavar="[SECTION]...")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with pages/articles and articles/train.jsonl.gz, to use instead of invented ones.",
)
@click.option("--quick", is_flag=True, help="A twentieth of the work: shows that it runs, not how fast.")
def bench(sections: tuple[str, ...], data: Path | None, quick: bool) -> None:
    """Time Winnow beside two simpler detectors.

    SECTION is checks, scaling, start, tables, evidence, sites or training; all of these run by default. One
    more, factchecks, runs only when named, because it downloads a 23 MB model and takes minutes. Your own
    data folder is not used.
    """
    from importlib import import_module
    from tempfile import TemporaryDirectory

    from winnow_lab.bench.material import Material
    from winnow_lab.extra import require

    require("psutil")
    with TemporaryDirectory(prefix="winnow-bench-", ignore_cleanup_errors=True) as scratch:
        material = Material(data, Path(scratch), quick)
        for section in dict.fromkeys(sections or USUAL):
            click.secho(section, bold=True)
            for timing in import_module(f"winnow_lab.bench.sections.{section}").run(material):
                click.echo(timing)
