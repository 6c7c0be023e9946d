"""site-checks.sqlite: the sites that the user asked about."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from sqlite3 import Connection

from winnow_evidence.database import Database, Migration
from winnow_evidence.sites.checks.answers import SiteCheck

KEPT_FOR = timedelta(days=30)


def create_tables(db: Connection) -> None:
    db.execute("CREATE TABLE checks (site TEXT PRIMARY KEY, checked, result)")
    db.execute("CREATE INDEX by_age ON checks (checked)")


MIGRATIONS: list[Migration] = [create_tables]


class SiteChecks:
    """Safe to share between threads, and sees what other processes keep."""

    def __init__(self, home: Path) -> None:
        self.database = Database(home / "site-checks.sqlite", "site checks", MIGRATIONS)

    def of(self, site: str) -> SiteCheck | None:
        return next(iter(self._fresh("AND site = ?", site)), None)

    def all(self) -> list[SiteCheck]:
        return self._fresh("ORDER BY checked DESC, site")

    def keep(self, checks: Iterable[SiteCheck]) -> None:
        """One that was skipped found nothing, and leaves an earlier result in place."""
        if not (judged := [check for check in checks if check.verdict != "skipped"]):
            return
        with self.database.write() as db:
            _drop_expired(db)
            rows = ((check.site, check.checked, check.model_dump_json()) for check in judged)
            db.executemany("REPLACE INTO checks VALUES (?, ?, ?)", rows)
        for check in judged:
            check.kept = True

    def forget(self, site: str | None = None) -> int:
        """One site, or all. Gives how many there were."""
        if not self.database.path.exists():
            return 0
        with self.database.write() as db:
            _drop_expired(db)
            return db.execute("DELETE FROM checks WHERE site = coalesce(?, site)", [site]).rowcount

    def _fresh(self, clause: str, *values: str) -> list[SiteCheck]:
        if not self.database.path.exists():
            return []
        with self.database.read() as db:
            stale = db.execute("SELECT 1 FROM checks WHERE checked < ?", [_oldest()]).fetchone()
            rows = db.execute(f"SELECT result FROM checks WHERE checked >= ? {clause}", [_oldest(), *values])
            found = [SiteCheck.model_validate_json(result) for (result,) in rows]
        if stale:
            with self.database.write() as db:
                _drop_expired(db)
        return [check.model_copy(update={"kept": True}) for check in found]


def _drop_expired(db: Connection) -> None:
    """The rows tell what the user reads, so from here on the connection overwrites those that it deletes."""
    db.execute("PRAGMA secure_delete = ON")
    db.execute("DELETE FROM checks WHERE checked < ?", [_oldest()])


def _oldest() -> str:
    return f"{datetime.now(UTC) - KEPT_FOR:%Y-%m-%dT%H:%M:%SZ}"
