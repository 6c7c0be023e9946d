from pathlib import Path

import click

from winnow_server.commands._options import model_option, port_option


@click.command()
@port_option
@model_option
@click.option("--no-open", is_flag=True, help="Don't open the home page in a browser.")
def serve(port: int, model: Path | None, no_open: bool) -> None:
    """Run the server that the extension talks to.

    It listens on this machine only, and keeps nothing of what you read.
    """
    import gc
    import sys
    import threading
    import webbrowser

    from winnow_evidence.home import data_dir
    from winnow_server import heap, listener
    from winnow_server.installation import autostart, extension_files, running

    if sys.stdout is None:  # Windows starts it at login with no console.
        sys.stdout = sys.stderr = autostart.log_file(data_dir()).open("a", buffering=1, encoding="utf-8")

    with listener.listen(port) as listening:  # First, so that a busy port is reported at once.
        heap.keep_heap_small()
        from winnow.checker import Checker
        from winnow.text.analyses import warm_up
        from winnow_server.app import create_app

        port = listening.getsockname()[1]
        home = data_dir()
        checker = Checker.load(model)
        app = create_app(checker, home)
        app.config["SERVE_COMMAND"] = autostart.serve_command(port, model)
        warm_up(checker.bundle.manifest.analysis)
        gc.freeze()  # The model never goes away, so no request should pause to scan it.
        folder = extension_files.refresh_copy(home)
        running.remember_port(home, port)
        click.echo(f"Winnow is running at {running.address(port)} (Ctrl-C stops it).")
        click.echo(f"Load the extension from {folder}")
        # The first text in another language should not wait for the model of languages to load.
        foreign = {"text": "Le port reste fermé cette semaine. " * 10, "url": "https://news.example/"}
        threading.Thread(target=checker.check, kwargs=foreign, daemon=True).start()
        if not no_open:
            # Some browsers don't return until they are closed.
            page = running.pairing_address(home, port)
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        listener.run(app, listening)
