"""Options that several commands take."""

from pathlib import Path

import click

from winnow_server.installation.running import DEFAULT_PORT

model_option = click.option(
    "--model",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model bundle to use instead of the shipped one.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="PORT",
    help=f"The port to listen on, if not {DEFAULT_PORT}. Set the same one in the extension's options.",
)
