"""The app factory."""

from pathlib import Path

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from winnow.checker import Checker
from winnow_evidence.assessor import Assessor
from winnow_server import access, local_pages
from winnow_server.api import (
    capacity,
    check,
    claims,
    errors,
    evidence,
    factchecks,
    flags,
    inbox,
    installation,
    openapi,
    sites,
    team,
    updates,
)
from winnow_server.installation import pairing


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False  # The order of a model's classes means something.


def create_app(checker: Checker, home: Path) -> Flask:
    """The server for one model and one data folder."""
    app = Flask(__name__)
    app.json = _OrderedJSON(app)
    assessor = Assessor(checker, home)
    assessor.flags.database.verify_early()
    token = pairing.read_token(home)

    access.protect(app, token)
    capacity.limit_load(app)
    errors.answer_errors(app)

    app.register_blueprint(check.blueprint(assessor))
    app.register_blueprint(installation.blueprint(checker, home, token))
    app.register_blueprint(claims.blueprint())
    app.register_blueprint(openapi.blueprint)
    app.register_blueprint(local_pages.blueprint)
    app.register_blueprint(evidence.blueprint(assessor))
    app.register_blueprint(flags.blueprint(assessor))
    app.register_blueprint(team.blueprint(assessor))
    app.register_blueprint(factchecks.blueprint(assessor.factchecks))
    app.register_blueprint(sites.blueprint(assessor))
    app.register_blueprint(updates.blueprint(home, assessor.factchecks, assessor.site_ratings))
    app.register_blueprint(inbox.blueprint(home, assessor))
    return app
