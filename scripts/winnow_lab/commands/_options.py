"""What the commands that read DATA share."""

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from winnow_lab.datasets.dataset import DataFormat, Dataset
    from winnow_lab.training.jobs import Jobs

ROLES = ("text", "title", "label", "publisher")
DATA_HELP = """DATA is a table (CSV, TSV, xlsx or JSON Lines, gzipped or not) with `text` and `label` columns,
and `title` and `publisher` or `url` if known; a folder with a folder of pages or texts for each label; or an
export of flags."""
WORTH_WORKERS = 500_000  # Characters. Less text is done before other processes have started.

Command = Callable[..., None]

public_data_option = click.option(
    "--data",
    required=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The public data: the folder that holds `articles`.",
)


def data_options(command: Command) -> Command:
    for role in reversed(ROLES):
        command = click.option(
            f"--{role}-column", metavar="NAME", help=f"The column with the {role}, if its name is unusual."
        )(command)
    command = click.option(
        "--labels",
        multiple=True,
        metavar="[FILE:]LABEL=MEANING,...",
        help="What labels mean, as in 0=real,1=fake, or in one file: isot.csv:0=fake,1=real. Repeatable. "
        "The meaning `skip` leaves those rows out.",
    )(command)
    return click.argument("data", nargs=-1, required=True, type=click.Path(path_type=Path))(command)


def job_options(command: Command) -> Command:
    for option in (
        click.option(
            "--dask", metavar="ADDRESS", help="Do the work on the Dask cluster whose scheduler is here."
        ),
        click.option("--no-cache", is_flag=True, help="Neither use nor keep the results of earlier runs."),
        click.option(
            "--jobs", type=click.IntRange(1), metavar="N", help="How many cores to use, if not all."
        ),
    ):
        command = option(command)
    return command


@dataclass(frozen=True)
class Work:
    """The values of those options."""

    data: tuple[Path, ...]
    labels: tuple[str, ...]
    text_column: str | None
    title_column: str | None
    label_column: str | None
    publisher_column: str | None
    jobs: int | None = None
    no_cache: bool = False
    dask: str | None = None

    def format(self, beside: Path | None = None, labelled: bool = True) -> DataFormat:
        """`beside` is a file besides the data that --labels may name."""
        from winnow_lab.datasets.dataset import DataFormat
        from winnow_lab.datasets.labels import meanings_by_file

        columns = {role: name for role in ROLES if (name := getattr(self, f"{role}_column"))}
        meanings = meanings_by_file(self.labels, [*self.data, *filter(None, [beside])])
        return DataFormat(
            columns, meanings[None], labelled, {path: each for path, each in meanings.items() if path}
        )

    def read(
        self, labelled: bool = True, beside: Path | None = None, classes: Collection[str] = ()
    ) -> Dataset:
        from winnow_lab.datasets.loading import read_dataset
        from winnow_lab.progress import show_progress
        from winnow_lab.training.jobs import Jobs

        jobs = Jobs(None, self.jobs or -1, show_progress)
        return read_dataset(self.data, self.format(beside, labelled), classes=classes, jobs=jobs)

    @contextmanager
    def running(self, dataset: Dataset) -> Iterator[Jobs]:
        from winnow_lab.progress import show_progress
        from winnow_lab.training.cache import usual_folder
        from winnow_lab.training.jobs import Jobs, dask_cluster

        small = not self.dask and sum(len(each.article.text) for each in dataset.examples) < WORTH_WORKERS
        cache = None if self.no_cache else usual_folder()
        with ExitStack() as stack:
            if self.dask:
                stack.enter_context(dask_cluster(self.dask))
            try:
                yield Jobs(cache, self.jobs or (1 if small else -1), show_progress, dask=bool(self.dask))
            except KeyboardInterrupt:
                click.echo("\nStopped." + (" Run the same command to resume." if cache else ""), err=True)
                raise click.exceptions.Exit(130) from None
