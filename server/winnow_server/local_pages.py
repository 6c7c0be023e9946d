"""The home page and the desk, and the extension's files, whose panel they share."""

import mimetypes

from flask import Blueprint, Response, current_app, send_from_directory

from winnow_server.installation.extension_files import packages, source_folder

blueprint = Blueprint("local_pages", __name__)

# Windows' registry may call these plain text, and a browser then refuses them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


@blueprint.get("/")
def home() -> Response:
    return current_app.send_static_file("home/index.html")


@blueprint.get("/desk", strict_slashes=False)
def desk() -> Response:
    return current_app.send_static_file("desk/index.html")


@blueprint.get("/winnow-firefox.zip")
def firefox_package() -> Response:
    """One file, since a sandboxed Firefox may read only the file that was chosen."""
    [package] = (content for name, content in packages().items() if "firefox" in name)
    return Response(package, mimetype="application/zip")


@blueprint.get("/extension/<path:name>")
def extension(name: str) -> Response:
    return send_from_directory(source_folder(), name)
