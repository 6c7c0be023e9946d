from pathlib import Path

import click

INSTRUCTIONS = """\
The extension is in {folder}

Chrome, Edge, Brave and other Chromium browsers
  1. Open chrome://extensions and switch on "Developer mode".
  2. Press "Load unpacked" and choose that folder.

Firefox, which keeps an unsigned extension only until it restarts
  1. Open about:debugging#/runtime/this-firefox
  2. Press "Load Temporary Add-on" and choose manifest.json in that folder.

Then pin Winnow from the toolbar's puzzle-piece menu, and run `winnow serve`."""


@click.command()
@click.option(
    "--zip",
    "packages",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write packages for the Chrome and Firefox stores into this folder.",
)
def extension(packages: Path | None) -> None:
    """Show where the browser extension is and how to load it."""
    from winnow_evidence.home import data_dir
    from winnow_server.installation import extension_files

    if packages:
        for package in extension_files.write_packages(packages):
            click.echo(package)
    else:
        click.echo(INSTRUCTIONS.format(folder=extension_files.refresh_copy(data_dir())))
