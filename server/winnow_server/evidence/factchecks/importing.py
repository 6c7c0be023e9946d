"""Adding checks. The slow work comes first, so that one short transaction makes the whole change."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from winnow.errors import WinnowError
from winnow.limits import refuse_above
from winnow_server.evidence.database import Database
from winnow_server.evidence.factchecks import store
from winnow_server.evidence.factchecks.encoder import Encoder, download_encoder
from winnow_server.evidence.factchecks.factcheck import FactCheck
from winnow_server.evidence.factchecks.index import pack_terms, pack_vector
from winnow_server.evidence.factchecks.reading import read_checks
from winnow_server.evidence.factchecks.words import terms
from winnow_server.evidence.updates import Progress, Report, counted

MAX_CHECKS = 500_000  # The public feed has about 100,000.


def add_checks(
    database: Database, encoder_folder: Path, paths: Sequence[Path], progress: Progress, *, feed: bool
) -> Report:
    """The `feed` also takes away the checks that only an earlier feed had: their checkers withdrew them."""
    report = Report()
    checks = _read(paths, report, progress)
    with database.read() as db:
        edition = store.state(db)["edition"]
        stored = {key: old for key in checks if (old := store.keyed(db, key))}
        room = MAX_CHECKS - store.state(db)["count"]
    if len(checks) - len(stored) > room:
        _refuse_above_limit(MAX_CHECKS + 1)
    changed = {}
    for key, check in checks.items():
        old = stored.get(key)
        check = old.updated_by(check) if old else replace(check, id=check.id or key)
        if check != old:
            changed[key] = check
    reworded = {
        key: new.text for key, new in changed.items() if key not in stored or stored[key].text != new.text
    }
    encodings = dict(zip(reworded, _encode(list(reworded.values()), encoder_folder, progress), strict=True))

    progress("Saving", 0, None)
    with database.write() as db:
        if store.state(db)["edition"] != edition:
            raise WinnowError("database-busy", "Another import changed the fact-checks meanwhile. Try again.")
        for key, check in changed.items():
            store.save(db, key, check, encodings.get(key))
        if feed:
            store.drop_withdrawn(db, checks)
        else:
            store.mark_imported(db, checks)
        count = store.publish(db)
    new = len(checks) - len(stored)
    report.summary = (
        f"Read {counted(len(checks), 'fact-check')}, {new:,} of them new. Winnow now has {count:,}."
    )
    return report


def _read(paths: Sequence[Path], report: Report, progress: Progress) -> dict[str, FactCheck]:
    checks: dict[str, FactCheck] = {}
    for path in paths:
        faults_before, key = len(report.faults), None
        for check in report.sift(path, read_checks(path, progress)):
            key = check.key
            checks[key] = checks[key].updated_by(check) if key in checks else check
            _refuse_above_limit(len(checks))
        if key is None:
            need = f"{path} holds no fact-checks. Winnow reads ClaimReview, and tables with a claim column."
            raise WinnowError("bad-file", "\n".join([need, *report.faults[faults_before:][:1]]))
    return checks


def _encode(texts: list[str], folder: Path, progress: Progress) -> Iterable[tuple[bytes, bytes]]:
    progress("Fetching the model", 0, None)
    download_encoder(folder)
    for done, (text, vector) in enumerate(zip(texts, Encoder(folder).vectors(texts), strict=True)):
        if done % 100 == 0:
            progress("Indexing", done, len(texts))
        yield pack_terms(terms(text)), pack_vector(vector)


def _refuse_above_limit(count: int) -> None:
    remedy = "Import fewer, or start afresh with `winnow factchecks clear`."
    refuse_above(MAX_CHECKS, count, "The collection", "fact-checks", remedy)
