from pathlib import Path

import click

from winnow.terminal import command_name

INSTRUCTIONS = """\
The extension is in {folder}

Chrome, Edge, Brave and other Chromium browsers
  1. Open chrome://extensions and switch on "Developer mode".
  2. Press "Load unpacked" and choose that folder.
  If the browser can't see the folder, as from Snap or Flatpak, run `{winnow} extension --visible`.

Firefox, which keeps an unsigned extension only until it restarts
  1. Open about:debugging#/runtime/this-firefox
  2. Press "Load Temporary Add-on" and choose manifest.json in that folder.
  From Snap or Flatpak, choose the Firefox package that `{winnow} extension --zip ~/Downloads` writes.

Safari can't load it. Use one of those browsers, or paste articles on the home page.

Then pin Winnow from the toolbar's puzzle-piece menu, and run `{winnow} serve`."""


@click.command()
@click.option(
    "--zip",
    "packages",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write packages for the Chrome and Firefox stores into this folder.",
)
@click.option("--visible", is_flag=True, help="Keep a copy in Downloads, where any browser can read it.")
def extension(packages: Path | None, visible: bool) -> None:
    """Show where the browser extension is and how to load it."""
    from winnow_evidence.home import data_dir
    from winnow_server.installation import extension_files

    if packages:
        packages.mkdir(parents=True, exist_ok=True)
        for name, content in extension_files.packages().items():
            (packages / name).write_bytes(content)
            click.echo(packages / name)
        return
    if visible:
        extension_files.make_visible_copy(data_dir())
    click.echo(INSTRUCTIONS.format(folder=extension_files.refresh_copy(data_dir()), winnow=command_name()))
