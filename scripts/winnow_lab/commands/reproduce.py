"""`winnow-lab reproduce`."""

from pathlib import Path

import click

from winnow_lab.papers import PAPERS

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("paper", type=click.Choice(PAPERS, case_sensitive=False))
@click.option("--data", type=FOLDER, required=True, help="The folder that holds the paper's data sets.")
@click.option("--quick", is_flag=True, help="Try it on a few rows with small models, in under a minute.")
@click.option(
    "--unseen",
    type=FILE,
    help="Labelled articles from other publishers. [default: articles/test.jsonl.gz beside the data folder]",
)
@click.option("--vectors", type=FILE, help="A GloVe or fastText text file for the networks to start from.")
@click.option("--out", type=click.Path(path_type=Path), help="Save the paper's model in this folder.")
@click.option("--model", type=FOLDER, help="For aslam: score a model that --out saved, instead of training.")
@click.option(
    "--seed", type=click.IntRange(0, 2**31 - 1), default=0, show_default=True, help="Decides the splits."
)
def reproduce(
    paper: str,
    data: Path,
    quick: bool,
    unseen: Path | None,
    vectors: Path | None,
    out: Path | None,
    model: Path | None,
    seed: int,
) -> None:
    """Run a published system and print its results beside the paper's."""
    from importlib import import_module

    from winnow.model.bundle import check_destination
    from winnow_lab.papers.run import QUICK, Run
    from winnow_lab.papers.table import departures_list
    from winnow_lab.progress import show_progress
    from winnow_lab.training.cache import usual_folder
    from winnow_lab.training.jobs import Jobs

    if model and (paper != "aslam" or out or vectors):
        raise click.UsageError(
            "--model scores a saved aslam model, alone. For others, use `evaluate --model`."
        )
    if out:
        check_destination(out)
    unseen = unseen or next(data.resolve().parent.glob("articles/test.jsonl*"), None)
    # Starting workers takes longer than a quick run's fits.
    jobs = Jobs(workers=1) if quick else Jobs(usual_folder(), progress=show_progress)
    run = Run(data, unseen, quick, vectors, out, seed, jobs)
    module = import_module(f"winnow_lab.papers.{paper}")

    if quick:
        click.echo(f"{QUICK}\n")
    for table in module.evaluate(run, model) if model else module.reproduce(run):
        click.echo(table)
    if model:
        return
    click.echo(departures_list(module.DEPARTURES))
    if not unseen and paper != "aslam":
        click.echo("\nTo see what the model does on other publishers, name their articles with --unseen.")
    if out:
        click.echo(f"\nSaved the model in {click.format_filename(out)}.")
