from pathlib import Path

import click


@click.command("page-gate")
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write the weights to this file."
)
def page_gate(data: Path, out: Path | None) -> None:
    """Fit the gate that tells articles from other pages, and report it out of fold.

    DATA holds pages/articles, pages/kinds and articles/train.jsonl.gz.
    """
    import os

    from winnow_lab.release.pages.gate import refit

    for line in refit(data, out or Path(os.devnull)):
        click.echo(line)
    if out:
        click.echo(f"Wrote {out}")
