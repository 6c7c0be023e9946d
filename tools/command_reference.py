"""Write docs/commands.md from the commands' own `--help`."""

from collections.abc import Iterator
from pathlib import Path

import click

from winnow_lab.cli import main as winnow_lab
from winnow_server.cli import main as winnow

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
INTRODUCTION = (
    "# Commands\n\nThis page is each command's `--help`. `python tools/command_reference.py` writes it.\n"
)


def sections(name: str, command: click.Command, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, **command.context_settings)
    yield f"{'###' if parent else '##'} {context.command_path}\n\n```text\n{context.get_help()}\n```\n"
    if isinstance(command, click.Group):
        for child_name in command.list_commands(context):
            if (child := command.get_command(context, child_name)) and not child.hidden:
                yield from sections(child_name, child, context)


def reference() -> str:
    return "\n".join([INTRODUCTION, *sections("winnow", winnow), *sections("winnow-lab", winnow_lab)])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
