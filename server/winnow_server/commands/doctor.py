from pathlib import Path

import click

from winnow.terminal import plain
from winnow_server.commands._options import model_option

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command()
@model_option
@click.pass_context
def doctor(context: click.Context, model: Path | None) -> None:
    """Say what is wrong with this installation, and how to mend it.

    The exit status is 1 if there is a fault.
    """
    from winnow_server.installation.doctor import examine

    faulty = False
    for topic, diagnosis in examine(model):
        state = click.style(diagnosis.state.ljust(5), fg=_COLOURS[diagnosis.state])
        click.echo(f"{state}  {topic:<12}  {plain(diagnosis.text)}")
        faulty |= diagnosis.state == "fault"
    context.exit(int(faulty))
