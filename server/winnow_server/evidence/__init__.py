"""What people have found: flags, published fact-checks and site ratings."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def register(app: "Flask", home: Path) -> None:
    from winnow_server.evidence import routes  # Commands import this package too, and need no Flask.

    app.register_blueprint(routes.blueprint(home))
