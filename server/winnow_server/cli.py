"""The `winnow` command."""

import click

from winnow.terminal import CommandFolder


@click.group(cls=CommandFolder, package="winnow_server.commands")
@click.version_option(package_name="winnow-news", prog_name="winnow")
def main() -> None:
    """Explained verdicts on how a news article is written, on your own machine.

    Start with `winnow serve`.
    """
