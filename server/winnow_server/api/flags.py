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
from winnow_evidence.assessor import Assessor
from winnow_evidence.flags import assessing
from winnow_evidence.flags.answers import ListedFlag, WholeFlag
from winnow_evidence.flags.entries import Edit, Identity, NewFlag
from winnow_evidence.flags.exchange.exporting import FORMATS, Export, ExportContents, export, preview
from winnow_evidence.flags.exchange.importing import import_file
from winnow_evidence.flags.exchange.page import page_of_check
from winnow_evidence.flags.exchange.report import ImportReport
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.matching import repeat_notice
from winnow_evidence.flags.search import Counts, Slice
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class AddedFlag(WholeFlag):
    notice: str | None = Field(description="Names the user's earlier flag on the same page or passage")


class FlagList(BaseModel):
    flags: list[ListedFlag]
    total: int


class Upload(BaseModel):
    name: str = Field("flags.jsonl", description="The file's name, whose ending tells its format")


def blueprint(assessor: Assessor) -> Blueprint:
    routes = Blueprint("flags", __name__)
    store = assessor.flags

    def whole(flag: Flag) -> dict[str, Any]:
        return store.listed([flag], whole=True)[0]

    @routes.post(f"{API}flags")
    @require_token
    @endpoint(body=NewFlag, answer=AddedFlag, status=201)
    def add(body: NewFlag) -> tuple[dict[str, Any], int]:
        """Flag a page, a passage or a claim. The answer comes once the flag is on disk."""
        flag = store.add(body.id, body.capture(assessor), body, body.created)
        return whole(flag) | {"notice": repeat_notice(store, flag)}, 201

    @routes.get(f"{API}flags")
    @require_token
    @endpoint(query=Slice, answer=FlagList)
    def find(query: Slice) -> dict[str, Any]:
        """Search, filter and sort flags."""
        flags, total = store.page(query)
        return {"flags": store.listed(flags), "total": total}

    @routes.get(f"{API}flags/<uuid:id>")
    @require_token
    @endpoint(answer=WholeFlag)
    def one(id: UUID) -> dict[str, Any]:
        """A flag with its article and its history."""
        return whole(store.get(id))

    @routes.patch(f"{API}flags/<uuid:id>")
    @require_token
    @endpoint(body=Edit, answer=WholeFlag)
    def edit(id: UUID, body: Edit) -> dict[str, Any]:
        """Edit a flag. Setting `deleted` deletes or restores it."""
        return whole(store.edit(id, body))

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
        name = f"winnow-flags-{date.today()}{format.suffix}"
        return Response(export(store, query), 200, _attachment(name), format.media_type)

    @routes.get(f"{API}flags/export/preview")
    @require_token
    @endpoint(query=Export, answer=ExportContents)
    def contents(query: Export) -> dict[str, Any]:
        """How many flags that file would hold, and why it would leave others out."""
        return preview(store, query).model_dump()

    @routes.get(f"{API}flags/<uuid:id>/page")
    @require_token
    @endpoint()
    def page(id: UUID) -> Response:
        """A finished check as a readable page, with its ClaimReview inside."""
        return Response(
            page_of_check(store.get(id)), 200, _attachment(f"check-{id.hex[:8]}.html"), "text/html"
        )

    @routes.post(f"{API}flags/import")
    @require_token
    @endpoint(query=Upload, answer=ImportReport)
    def upload(query: Upload) -> dict[str, Any]:
        """Merge the export or the table that is the request's body."""
        name = "upload-" + re.sub(r"[^\w.-]", "_", query.name[-50:], flags=re.ASCII)
        try:
            with TemporaryDirectory(dir=store.database.path.parent) as folder:
                path = Path(folder, name)
                path.write_bytes(request.get_data(cache=False))
                report = import_file(store, path)
        except WinnowError as error:
            raise WinnowError(error.code, error.message.replace(str(path), "The file")) from error
        except OSError as error:
            raise store.database.unwritable(error) from error
        if store.counts().unassessed <= assessing.AT_ONCE:
            assessing.assess_all(assessor)
        return report.model_dump(mode="json")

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


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename={name}"}
