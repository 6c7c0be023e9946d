"""Adding checks. The slow work comes first, so that one short transaction makes the whole change."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from winnow.errors import WinnowError
from winnow.limits import refuse_above
from winnow_evidence.database import Database
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.encoder import Encoder, download_encoder
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.index import pack_terms, pack_vector
from winnow_evidence.factchecks.reading import read_checks
from winnow_evidence.factchecks.words import terms
from winnow_evidence.updates import Progress, Report, counted

MAX_CHECKS = 500_000  # The public feed has about 100,000.


def add_checks(
    database: Database, encoder_folder: Path, paths: Sequence[Path], progress: Progress, *, feed: bool
) -> Report:
    """Files add to the collection. The `feed` replaces what only earlier feeds gave, as checkers retract."""
    report = Report()
    checks = _read(paths, report, progress)
    encodings: dict[str, tuple[bytes, bytes]] = {}
    for _ in range(3):  # Again, if another import came between the comparison and the change.
        with database.read() as db:
            before = store.state(db)
            stored = {key: old for key in checks if (old := store.keyed(db, key))}
            renewed = store.only_from_feed(db) if feed else set()
        new, withdrawn = len(checks) - len(stored), renewed - checks.keys()
        _refuse_above_limit(before["count"] + new - len(withdrawn))
        changed = {key: _merged(key, check, stored.get(key), key in renewed) for key, check in checks.items()}
        changed = {key: check for key, check in changed.items() if check != stored.get(key)}
        texts = {
            check.text
            for key, check in changed.items()
            if key not in stored or stored[key].text != check.text
        }
        encodings.update(_encode(list(texts - encodings.keys()), encoder_folder, progress))

        progress("Saving", 0, None)
        with database.write() as db:
            if store.state(db)["edition"] != before["edition"]:
                continue
            for key, check in changed.items():
                store.save(db, key, check, encodings.get(check.text))
            store.drop(db, withdrawn)
            store.mark_imported(db, () if feed else checks)
            count = store.publish(db)
        read = counted(len(checks) + report.merged, "fact-check")
        report.summary = f"Read {read}, {new:,} of them new. Winnow now has {count:,}."
        return report
    raise WinnowError("database-busy", "Other imports keep changing the fact-checks. Try again after them.")


def _merged(key: str, check: FactCheck, old: FactCheck | None, renewed: bool) -> FactCheck:
    return old.updated_by(check) if old and not renewed else replace(check, id=check.id or key)


def _read(paths: Sequence[Path], report: Report, progress: Progress) -> dict[str, FactCheck]:
    checks: dict[str, FactCheck] = {}
    for path in paths:
        faults_before, key = len(report.faults), None
        for check in report.sift(path.name, read_checks(path, progress)):
            key = check.key
            report.merged += key in checks
            checks[key] = checks[key].updated_by(check) if key in checks else check
            _refuse_above_limit(len(checks))
        if key is None:
            need = f"{path} holds no fact-checks. Winnow reads ClaimReview, and tables with a claim column."
            raise WinnowError("bad-file", "\n".join([need, *report.faults[faults_before:][:1]]))
    return checks


def _encode(texts: list[str], folder: Path, progress: Progress) -> Iterable[tuple[str, tuple[bytes, bytes]]]:
    progress("Fetching the model", 0, None)
    download_encoder(folder)
    for done, (text, vector) in enumerate(zip(texts, Encoder(folder).vectors(texts), strict=True)):
        if done % 100 == 0:
            progress("Indexing", done, len(texts))
        yield text, (pack_terms(terms(text)), pack_vector(vector))


def _refuse_above_limit(count: int) -> None:
    remedy = "Import fewer, or start afresh with `winnow factchecks clear`."
    refuse_above(MAX_CHECKS, count, "The collection", "fact-checks", remedy)
