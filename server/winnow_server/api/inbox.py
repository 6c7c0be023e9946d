"""The Inbox over HTTP. Every route needs the token."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint
from pydantic import Base64Bytes, BaseModel, Field

from winnow.errors import WinnowError
from winnow.files.links import web_address
from winnow_evidence.assessor import Assessor
from winnow_evidence.background import BackgroundJob, UpdateState
from winnow_evidence.inbox import triage
from winnow_evidence.inbox.answers import ClaimState, InboxListing, SavedFeed
from winnow_evidence.inbox.store import Inbox
from winnow_evidence.updates import Progress, Report
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class UploadedFile(BaseModel):
    name: str = Field(description="Its ending tells its format")
    body: Base64Bytes


class Intake(BaseModel, extra="forbid"):
    addresses: list[str] = Field([], description="Of articles, or of RSS or Atom feeds, which are then saved")
    files: list[UploadedFile] = Field([], description="Saved pages, tables and feeds")


class InboxStatus(BaseModel):
    waiting: int
    feeds: list[SavedFeed]
    job: UpdateState
    remarks: list[str] = Field(description="Of the last job: what it could not read, and the columns it took")


class Top(BaseModel):
    limit: int = Field(50, ge=1, le=500)


class Decision(BaseModel, extra="forbid"):
    state: ClaimState


class DecidedClaim(Decision):
    flag: str | None = Field(description="The id of its flag")


class FeedAddress(BaseModel):
    url: str


def blueprint(home: Path, assessor: Assessor) -> Blueprint:
    routes = Blueprint("inbox", __name__)
    inbox, job = Inbox(home), BackgroundJob()
    remarks: list[str] = []

    @routes.get(f"{API}inbox")
    @require_token
    @endpoint(answer=InboxStatus)
    def status() -> dict[str, Any]:
        """How many claims wait, the saved feeds, and how the latest intake is going."""
        state = job.state  # Read first, so that `done` never comes with the count from before.
        return InboxStatus(
            job=state, waiting=inbox.count(), feeds=inbox.feeds(), remarks=remarks
        ).model_dump()

    @routes.post(f"{API}inbox")
    @require_token
    @endpoint(body=Intake, answer=InboxStatus, status=202)
    def take_in(body: Intake) -> tuple[dict[str, Any], int]:
        """Start reading articles for their claims."""
        addresses = list(map(_address, body.addresses))

        def work(progress: Progress) -> Report:
            with TemporaryDirectory(dir=home) as folder:
                paths = [_saved(file, Path(folder, str(number))) for number, file in enumerate(body.files)]
                report = triage.take_in([*addresses, *paths], inbox, assessor, progress)
            place = re.escape(folder + os.sep) + r"\d+."
            remarks[:] = [re.sub(place, "", remark) for remark in report.faults + report.notes]
            return report

        if job.state.state == "running":
            raise WinnowError("busy", "The Inbox is still reading. Wait for it to finish, or cancel.")
        remarks.clear()
        job.run(work)
        return status(), 202

    @routes.delete(f"{API}inbox/job")
    @require_token
    @endpoint(answer=InboxStatus)
    def cancel() -> Any:
        """Stop reading. The claims found so far stay."""
        job.cancel()
        return status()

    @routes.get(f"{API}inbox/claims")
    @require_token
    @endpoint(query=Top, answer=InboxListing)
    def claims(query: Top) -> dict[str, Any]:
        """The claims that most deserve a check."""
        return triage.listing(inbox, assessor, query.limit).model_dump(mode="json")

    @routes.delete(f"{API}inbox/claims")
    @require_token
    @endpoint(answer=InboxStatus)
    def empty() -> Any:
        """Forget the claims that wait, without dismissing them."""
        inbox.empty()
        return status()

    @routes.put(f"{API}inbox/claims/<int(max=9007199254740991):id>")
    @require_token
    @endpoint(body=Decision, answer=DecidedClaim)
    def decide(id: int, body: Decision) -> dict[str, Any]:
        """Flag a claim, dismiss it, or bring it back. Flagging it again makes no second flag."""
        if body.state == "flagged":
            return {"state": body.state, "flag": triage.flag_claim(id, inbox, assessor)}
        inbox.set_state(id, body.state)
        return {"state": body.state, "flag": None}

    @routes.delete(f"{API}inbox/feeds")
    @require_token
    @endpoint(query=FeedAddress, answer=InboxStatus)
    def forget(query: FeedAddress) -> Any:
        """Forget a saved feed. Its claims stay."""
        inbox.forget_feed(query.url)
        return status()

    return routes


def _address(text: str) -> str:
    """Never a file's name, which the command would read."""
    if address := web_address(text):
        return address
    raise WinnowError("bad-url", f"“{text:.80}” is not a web address. Give one address on each line.")


def _saved(file: UploadedFile, folder: Path) -> str:
    """In a folder of its own, since two files may share a name."""
    folder.mkdir()
    path = folder / (re.sub(r"[^\w. -]", "_", file.name[-60:]).strip(". ") or "file")
    path.write_bytes(file.body)
    return str(path)
