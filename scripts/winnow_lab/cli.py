"""The `winnow-lab` command."""

import click

from winnow.terminal import CommandFolder


@click.group(cls=CommandFolder, package="winnow_lab.commands")
@click.version_option(package_name="winnow-news", prog_name="winnow-lab")
def main() -> None:
    """Train news classifiers, and find out honestly how good they are.

    Start with `winnow-lab train DATA --out DIR`.
    """
