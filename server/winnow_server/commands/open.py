import click

from winnow.errors import WinnowError
from winnow.terminal import command_name


@click.command()
@click.option(
    "--print", "print_only", is_flag=True, help="Only print the link, to paste into another browser."
)
def open(print_only: bool) -> None:
    """Open the running server's home page, paired.

    The link works once, within ten minutes.
    """
    import webbrowser

    from winnow_evidence.home import data_dir
    from winnow_server.installation import running

    home = data_dir()
    port = running.last_port(home)
    if not running.health(port):
        raise WinnowError("not-running", f"Winnow is not running. Start it with `{command_name()} serve`.")
    page = running.pairing_address(home, port)
    click.echo(page)
    if not print_only and not webbrowser.open(page):
        click.echo("No browser could be started. Paste the link into yours.", err=True)
