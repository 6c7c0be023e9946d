"""The user's lists of site ratings."""

import os
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import IO, Any

from winnow.errors import WinnowError
from winnow.limits import MB
from winnow.terminal import command_name, plain
from winnow_evidence.database import Database
from winnow_evidence.refresh import Source
from winnow_evidence.sites.lists import store
from winnow_evidence.sites.lists.answers import LoadedList, Rating, Ratings
from winnow_evidence.sites.lists.formats import CRED_1
from winnow_evidence.sites.lists.importing import SiteList, read_list
from winnow_evidence.sites.scope import covering
from winnow_evidence.updates import Progress, Report, counted, no_progress, problem_noted

CRED_1_URL = "https://raw.githubusercontent.com/aloth/cred-1/HEAD/data/cred1_current.csv"
MAX_DOWNLOAD_BYTES = 50 * MB
MOST_PARTS = 5

_KINDEST_FIRST = ("good", "mixed", "satire", "bad", None)


class SiteRatings:
    """Safe to share between threads, and sees what other processes import."""

    downloads = "CRED-1, a list of doubtful news sites (under 1 MB, from raw.githubusercontent.com)"

    def __init__(self, home: Path) -> None:
        self._home = home
        self._database = Database(home / "sites.sqlite", "site ratings", store.MIGRATIONS)

    def status(self) -> dict[str, Any]:
        return self.for_page(None).model_dump(exclude={"ratings", "disagree"})

    def for_page(self, url: str | None) -> Ratings:
        """Each list's most specific entry for this address."""
        found = Ratings(count=0, updated=None, problem=None, lists=[], ratings=[], disagree=False)
        with problem_noted(found, self._database.path):
            if self._database.path.exists():
                with self._database.read() as db:
                    found.lists, found.updated = store.lists(db), store.updated(db)
                    found.ratings = list(map(_as_one, store.ratings(db, covering(url or ""))))
        found.count, found.disagree = sum(loaded.count for loaded in found.lists), _disagree(found.ratings)
        return found

    def import_files(self, paths: Sequence[Path], name: str | None = None, date: str | None = None) -> Report:
        report = Report()
        site_lists = [read_list(path, report, name, date) for path in paths]
        for one, other in combinations(site_lists, 2):
            if one.name.lower() == other.name.lower():
                remedy = "Import them one at a time, each with its own --name."
                raise WinnowError("bad-file", f"Two of the files would be the list {one.name}. {remedy}")
        return self._save(site_lists, report)

    def checked(self) -> str | None:
        if not self._held_cred_1():
            return None
        return _cred_1().receipt(self._home).checked or self.for_page(None).updated

    def update(self, progress: Progress = no_progress, shrink: bool = False) -> Report:
        def load(file: IO[bytes]) -> Report:
            report = Report()
            with source.saved(file, "cred1.csv") as path:
                new = read_list(path, report, CRED_1.name)
            if (old := self._held_cred_1()) and not shrink:
                source.refuse_shrinking(old.count, len(new.entries), "rating")
            return self._save([new], report)

        source = _cred_1()
        return source.refresh(self._home, load, self._held_cred_1, progress)

    def remove(self, name: str) -> None:
        with self._database.write() as db:
            if not store.remove(db, plain(name)):
                raise WinnowError(
                    "not-found", f"There is no list {name}. `{command_name()} sites status` names them."
                )

    def _held_cred_1(self) -> LoadedList | None:
        return next((each for each in self.for_page(None).lists if each.name == CRED_1.name), None)

    def _save(self, site_lists: list[SiteList], report: Report) -> Report:
        with self._database.write() as db:
            before = {loaded.name.lower() for loaded in store.lists(db)}
            report.removed = sum(store.dropped_by(db, new) for new in site_lists)
            store.save(db, site_lists)
        report.summary = " ".join(
            f"{'Replaced' if new.name.lower() in before else 'Added'} {new.name} ({new.date or 'undated'}): "
            f"{counted(len(new.entries), 'rating')}."
            for new in site_lists
        )
        return report


def _cred_1() -> Source:
    return Source("cred-1", "CRED-1", os.environ.get("WINNOW_SITES_URL") or CRED_1_URL, MAX_DOWNLOAD_BYTES)


def _as_one(entries: list[Rating]) -> Rating:
    """A list may rate a site's staff and contributors apart, or its editions."""
    kindest = min(entries, key=lambda entry: _KINDEST_FIRST.index(entry.tone))
    if not {"good", "bad"} <= {entry.tone for entry in entries}:
        return kindest
    parts = (" – ".join(filter(None, [entry.rating, entry.note])) for entry in entries[:MOST_PARTS])
    return kindest.model_copy(
        update={"rating": "Varies by section", "tone": "mixed", "note": " ".join(parts)}
    )


def _disagree(ratings: list[Rating]) -> bool:
    """Mixed, bad and satire differ only in how they object."""
    tones = {rating.tone for rating in ratings if rating.tone}
    return "good" in tones and len(tones) > 1
