"""The user's lists of site ratings."""

import os
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError
from winnow.limits import MB
from winnow.terminal import plain
from winnow_evidence.database import Database
from winnow_evidence.download import downloaded
from winnow_evidence.sites import store
from winnow_evidence.sites.answers import Rating, Ratings
from winnow_evidence.sites.formats import CRED_1
from winnow_evidence.sites.reading import SiteList, read_list
from winnow_evidence.sites.scope import covering
from winnow_evidence.updates import Progress, Report, counted, no_progress, problem_noted

CRED_1_URL = "https://raw.githubusercontent.com/aloth/cred-1/HEAD/data/cred1_current.csv"
MAX_DOWNLOAD_BYTES = 50 * MB


class SiteRatings:
    """Safe to share between threads, and sees what other processes import."""

    def __init__(self, home: Path) -> None:
        self._database = Database(home / "sites.sqlite", "site ratings", store.MIGRATIONS)

    def status(self) -> dict[str, Any]:
        return self._ratings(None).model_dump(exclude={"ratings", "disagree"})

    def for_page(self, url: str | None) -> dict[str, Any]:
        """Each list's most specific entry for this address."""
        return self._ratings(url).model_dump()

    def import_files(self, paths: Sequence[Path], name: str | None = None, date: str | None = None) -> Report:
        report = Report()
        site_lists = [read_list(path, report, name, date) for path in paths]
        for one, other in combinations(site_lists, 2):
            if one.name.lower() == other.name.lower():
                remedy = "Import them one at a time, each with its own --name."
                raise WinnowError("bad-file", f"Two of the files would be the list {one.name}. {remedy}")
        return self._save(site_lists, report)

    def update(self, progress: Progress = no_progress) -> Report:
        url = os.environ.get("WINNOW_SITES_URL") or CRED_1_URL
        report = Report()
        with downloaded(url, "cred1.csv", MAX_DOWNLOAD_BYTES, progress) as path:
            return self._save([read_list(path, report, CRED_1.name)], report)

    def remove(self, name: str) -> None:
        with self._database.write() as db:
            if not store.remove(db, plain(name)):
                raise WinnowError("not-found", f"There is no list {name}. `winnow sites status` names them.")

    def _save(self, site_lists: list[SiteList], report: Report) -> Report:
        with self._database.write() as db:
            before = {loaded.name.lower() for loaded in store.lists(db)}
            store.save(db, site_lists)
        report.summary = " ".join(
            f"{'Replaced' if new.name.lower() in before else 'Added'} {new.name} ({new.date}): "
            f"{counted(len(new.entries), 'rating')}."
            for new in site_lists
        )
        return report

    def _ratings(self, url: str | None) -> Ratings:
        found = Ratings(count=0, updated=None, problem=None, lists=[], ratings=[], disagree=False)
        with problem_noted(found, self._database.path):
            if self._database.path.exists():
                with self._database.read() as db:
                    found.lists, found.updated = store.lists(db), store.updated(db)
                    found.ratings = store.ratings(db, covering(url or ""))
        found.count, found.disagree = sum(loaded.count for loaded in found.lists), _disagree(found.ratings)
        return found


def _disagree(ratings: list[Rating]) -> bool:
    tones: dict[str, set[str]] = {}
    for rating in ratings:
        if rating.tone:
            tones.setdefault(rating.list, set()).add(rating.tone)
    return any(one.isdisjoint(other) for one, other in combinations(tones.values(), 2))
