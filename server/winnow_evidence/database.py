"""SQLite files that are private, durable and versioned."""

import errno
import os
import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from winnow.errors import WinnowError

Migration = Callable[[sqlite3.Connection], None]

LOCK_WAIT_SECONDS = 30
CLOCK_TICK_SECONDS = 2  # The coarsest that a file system dates its files.


class Database:
    """One file, whose format version is the number of `migrations` applied to it.

    `kind` names the content in messages and marks the file, so that another program's is refused.
    Migrations run in one transaction, so they must not call `executescript`, which commits.
    Each use opens its own connection, which makes the object safe to share between threads.
    """

    def __init__(self, path: Path, kind: str, migrations: Sequence[Migration]) -> None:
        self.path = path
        self._kind = kind
        self._mark = zlib.crc32(f"winnow {kind}".encode()) >> 1
        self._migrations = migrations
        self._verified = False
        self._writer = threading.Lock()  # Queues this process's threads; SQLite would have them poll.
        self._copy: tuple[object, TemporaryDirectory[str]] | None = None

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """A consistent view, which writers neither change nor wait for."""
        with self._explained(), closing(self._open(self._readable_file())) as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction: on disk when the block ends, or undone whole if it raises."""
        with self._explained(), self._writer, closing(self._open(self.path)) as db:
            self._verify(db)
            db.execute("BEGIN IMMEDIATE")
            yield db
            db.commit()

    def stamp(self) -> object | None:
        """Equal to an earlier stamp only if nothing was written since. None if there is no file.

        It takes microseconds, as it doesn't open the file.
        """
        states = self._file_states()
        if not states:
            return None
        # A second write within one tick of the file system's clock could leave no trace.
        is_recent = any(abs(time.time() - modified) < CLOCK_TICK_SECONDS for *_, modified in states)
        return object() if is_recent else states

    def scrub(self) -> None:
        """Rewrite the file, so that its free space and its log keep nothing of what was deleted."""
        with self._explained(), self._writer, closing(self._open(self.path)) as db:
            db.execute("PRAGMA temp_store = FILE")
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def verify_early(self) -> None:
        """Spare the first write the wait for a large file's check. It will report any fault itself."""

        def verify() -> None:
            with suppress(WinnowError), self.read() as db:
                self._verify(db)

        if self.path.exists():
            threading.Thread(target=verify, daemon=True).start()

    def _files(self) -> list[Path]:
        return [self.path, Path(f"{self.path}-wal")]

    def _file_states(self) -> list[tuple[int, int, float]]:
        states = []
        for file in self._files():
            with suppress(OSError):
                if (state := file.stat()).st_size:
                    states.append((state.st_ino, state.st_size, state.st_mtime))
        return states

    def _readable_file(self) -> Path:
        """SQLite writes even to read, and so does a migration. So a read-only backup is read from a copy."""
        is_writable = os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)
        if is_writable or not self.path.exists():
            return self.path
        with self._writer:
            states = self._file_states()
            if not self._copy or self._copy[0] != states:
                folder = TemporaryDirectory(prefix="winnow-", ignore_cleanup_errors=True)
                for file in filter(Path.exists, self._files()):
                    shutil.copyfile(file, Path(folder.name, file.name))
                self._copy = states, folder
            return Path(self._copy[1].name, self.path.name)

    def _open(self, file: Path) -> sqlite3.Connection:
        if not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                file.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode.
        try:
            return self._connect(file, "NORMAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMSIZE:
                raise
            # A full disk has no room for the index that connections share. One alone needs none.
            return self._connect(file, "EXCLUSIVE")

    def _connect(self, file: Path, locking: str) -> sqlite3.Connection:
        db = sqlite3.connect(file, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            db.row_factory = sqlite3.Row
            db.execute(f"PRAGMA locking_mode = {locking}")
            for setting in (
                "synchronous = FULL",
                "fullfsync = ON",
                "foreign_keys = ON",
                "temp_store = MEMORY",
            ):
                db.execute(f"PRAGMA {setting}")
            if self._version(db) < len(self._migrations):
                self._migrate(db)
            # Only the switch can fail, while another connection is open; a later one then makes it.
            with suppress(sqlite3.OperationalError):
                db.execute("PRAGMA journal_mode = WAL")
        except BaseException:
            db.close()
            raise
        return db

    def _version(self, db: sqlite3.Connection) -> int:
        mark, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if mark != self._mark and (mark or version or tables):
            raise self._damaged("it belongs to another program")
        if version > len(self._migrations):
            raise WinnowError(
                "database-newer",
                f"{self.path} holds {self._kind} in format {version}, and this Winnow reads up to format "
                f"{len(self._migrations)}. It was left as it is. Upgrade Winnow to open it.",
            )
        return int(version)

    def _migrate(self, db: sqlite3.Connection) -> None:
        self._verify(db)
        db.execute("BEGIN IMMEDIATE")
        for migration in self._migrations[self._version(db) :]:  # Another process may have come first.
            migration(db)
        db.execute(f"PRAGMA application_id = {self._mark}")
        db.execute(f"PRAGMA user_version = {len(self._migrations)}")
        db.commit()

    def _verify(self, db: sqlite3.Connection) -> None:
        """Writing to a damaged file can ruin what was left to rescue, so look once before the first write."""
        if not self._verified:
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged("some of its pages are damaged")
            self._verified = True

    def _damaged(self, cause: str) -> WinnowError:
        return WinnowError(
            "database-damaged",
            f"{self.path} can't be used for {self._kind}: {cause}. It was left as it is. "
            "Restore it from a backup, or move it away to start afresh.",
        )

    def unwritable(self, error: OSError | sqlite3.Error) -> WinnowError:
        if isinstance(error, OSError):
            cause, full = error.strerror, error.errno == errno.ENOSPC
        else:
            cause, full = str(error), error.sqlite_errorcode == sqlite3.SQLITE_FULL
        if full:
            return WinnowError(
                "disk-full",
                f"The disk that holds {self.path} is full, so this change was not saved. "
                "Earlier ones are safe. Free some space and try again.",
            )
        return WinnowError(
            "database-unavailable",
            f"{self.path} can't be read or written ({cause}), so this change was not saved. "
            "Check the folder's permissions and the free space on its disk.",
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.filename not in map(str, (self.path, *self.path.parents)):
                raise
            raise self.unwritable(error) from error
        except sqlite3.Error as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_CORRUPT:
                    raise self._damaged("some of its pages are damaged") from error
                case sqlite3.SQLITE_NOTADB:
                    raise self._damaged("it is not an SQLite database") from error
                case sqlite3.SQLITE_BUSY:
                    raise WinnowError(
                        "database-busy",
                        f"Another program is using {self.path}. Try again when it has finished.",
                    ) from error
                case (
                    sqlite3.SQLITE_FULL
                    | sqlite3.SQLITE_IOERR
                    | sqlite3.SQLITE_CANTOPEN
                    | sqlite3.SQLITE_READONLY
                ):
                    raise self.unwritable(error) from error
            raise
