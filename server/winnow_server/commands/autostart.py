from pathlib import Path

import click

from winnow.terminal import command_name
from winnow_server.commands._options import model_option, port_option


@click.command()
@click.argument("state", type=click.Choice(["on", "off"]))
@port_option
@model_option
def autostart(state: str, port: int, model: Path | None) -> None:
    """Run the server now and at every login, or stop doing so."""
    from winnow_evidence.home import data_dir
    from winnow_server.installation.autostart import launcher, log_file, serve_command, switch_off, switch_on

    system = launcher()
    if state == "off":
        lingers = system.file.exists() and not system.stop
        switch_off(system)
        click.echo("Winnow will not start at login." + (" It runs until you sign out." if lingers else ""))
        return

    if model:
        from winnow.checker import Checker

        Checker.load(model)  # At login nobody would see it fail.
    switch_on(system, serve_command(port, model), data_dir())
    click.echo(f"Winnow is starting, and will at every login ({system.file}).")
    click.echo(f"Run `{command_name()} open` to see it. Its log is {log_file(data_dir())}")
