"""Flags over HTTP. Every route needs the token."""

import re
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field

from winnow.errors import WinnowError
from winnow_evidence.flags.entries import Edit, Identity, NewFlag
from winnow_evidence.flags.exchange.exporting import FORMATS, Export, export
from winnow_evidence.flags.exchange.importing import Report, import_file
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.matching import repeat_notice
from winnow_evidence.flags.search import Counts, Page
from winnow_evidence.flags.store import FlagStore
from winnow_server.access import API, require_token
from winnow_server.api.check import current_checker
from winnow_server.api.endpoint import endpoint


class Rater(BaseModel):
    author: Author
    mine: bool


class ShownFlag(Flag):
    """`text` and `history` come only with a single flag."""

    mine: bool
    rated_by: Rater | None
    disagrees: bool


class AddedFlag(ShownFlag):
    notice: str | None = Field(description="Names the user's earlier flag on the same page or passage")


class FlagList(BaseModel):
    flags: list[ShownFlag]
    total: int


class Upload(BaseModel):
    name: str = Field("flags.jsonl", description="The file's name, whose ending tells its format")


def blueprint(store: FlagStore) -> Blueprint:
    routes = Blueprint("flags", __name__)

    @routes.post(f"{API}flags")
    @require_token
    @endpoint(body=NewFlag, answer=AddedFlag, status=201)
    def add(body: NewFlag) -> tuple[dict[str, Any], int]:
        """Flag a page or a passage. The answer comes once the flag is on disk."""
        flag = store.add(body.id, body.capture(current_checker().check), body)
        return flag.shown_to(store.user(), whole=True) | {"notice": repeat_notice(store, flag)}, 201

    @routes.get(f"{API}flags")
    @require_token
    @endpoint(query=Page, answer=FlagList)
    def find(query: Page) -> dict[str, Any]:
        """Search, filter and sort flags."""
        flags, total = store.page(query)
        user = store.user()
        return {"flags": [flag.shown_to(user) for flag in flags], "total": total}

    @routes.get(f"{API}flags/<uuid:id>")
    @require_token
    @endpoint(answer=ShownFlag)
    def one(id: UUID) -> dict[str, Any]:
        """A flag with its article and its history."""
        return store.get(id).shown_to(store.user(), whole=True)

    @routes.patch(f"{API}flags/<uuid:id>")
    @require_token
    @endpoint(body=Edit, answer=ShownFlag)
    def edit(id: UUID, body: Edit) -> dict[str, Any]:
        """Edit a flag. Setting `deleted` deletes or restores it."""
        return store.edit(id, body).shown_to(store.user(), whole=True)

    @routes.delete(f"{API}flags/<uuid:id>")
    @require_token
    @endpoint(status=204)
    def erase(id: UUID) -> Response:
        """Erase a deleted flag for good."""
        store.erase(id)
        return Response(status=204)

    @routes.get(f"{API}flags/counts")
    @require_token
    @endpoint(answer=Counts)
    def counts() -> dict[str, Any]:
        """How many flags there are of each kind."""
        return store.counts().model_dump()

    @routes.get(f"{API}flags/export")
    @require_token
    @endpoint(query=Export)
    def download(query: Export) -> Response:
        """The flags that match, as a file."""
        format = FORMATS[query.format]
        disposition = f"attachment; filename=winnow-flags-{date.today()}{format.suffix}"
        return Response(export(store, query), 200, {"Content-Disposition": disposition}, format.media_type)

    @routes.post(f"{API}flags/import")
    @require_token
    @endpoint(query=Upload, answer=Report)
    def upload(query: Upload) -> dict[str, Any]:
        """Merge the export that is the request's body."""
        name = "upload-" + re.sub(r"[^\w.-]", "_", query.name[-50:], flags=re.ASCII)
        try:
            with TemporaryDirectory(dir=store.database.path.parent) as folder:
                path = Path(folder, name)
                path.write_bytes(request.get_data(cache=False))
                return import_file(store, path).model_dump()
        except WinnowError as error:
            raise WinnowError(error.code, error.message.replace(str(path), "The file")) from error
        except OSError as error:
            raise store.database.unwritable(error) from error

    @routes.get(f"{API}identity")
    @require_token
    @endpoint(answer=Author)
    def identity() -> dict[str, Any]:
        """Who signs this installation's flags. The name is empty until it is set."""
        return store.user().model_dump()

    @routes.put(f"{API}identity")
    @require_token
    @endpoint(body=Identity, answer=Author)
    def identify(body: Identity) -> dict[str, Any]:
        """Set the name and organisation. Flags made before the first name get it too."""
        return store.identify(body).model_dump()

    return routes
