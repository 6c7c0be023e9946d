"""Adding checks, in one transaction. They match by address and words as soon as it ends."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from sqlite3 import Connection

from winnow.limits import refuse_above
from winnow.terminal import command_name
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.updates import Report, counted

MAX_CHECKS = 500_000  # The public feed has about 100,000.


def add_imported(db: Connection, checks: Iterable[FactCheck], report: Report) -> None:
    """They add to the collection, and outlast every update."""
    keys, new = _save(db, checks, set(), report)
    store.mark_imported(db, keys)
    _publish(db, len(keys), new, report)


def renew_feed(
    db: Connection, checks: Iterable[FactCheck], report: Report, approve: Callable[[int, int], None]
) -> None:
    """The feed replaces what only earlier feeds gave, as checkers retract. `approve` sees both sizes."""
    earlier = store.only_from_feed(db)
    keys, new = _save(db, checks, earlier, report)
    approve(len(earlier), len(keys))
    store.drop(db, withdrawn := earlier - keys)
    report.removed = len(withdrawn)
    _publish(db, len(keys), new, report)


def _save(
    db: Connection, checks: Iterable[FactCheck], renewed: set[str], report: Report
) -> tuple[set[str], int]:
    """The keys of the checks, and how many are new."""
    keys, new, staying = set[str](), 0, store.state(db)["count"] - len(renewed)
    for check in checks:
        key = check.key
        old = store.keyed(db, key)
        afresh = not old or (key in renewed and key not in keys)
        merged = old.updated_by(check) if old and not afresh else replace(check, id=check.id or key)
        if merged != old:
            store.save(db, key, merged, old)
        report.merged += key in keys
        keys.add(key)
        new += not old
        staying += afresh
        if staying > MAX_CHECKS:
            remedy = f"Import fewer, or start afresh with `{command_name()} factchecks clear`."
            refuse_above(MAX_CHECKS, staying, "The collection", "fact-checks", remedy)
    return keys, new


def _publish(db: Connection, distinct: int, new: int, report: Report) -> None:
    read = counted(distinct + report.merged, "fact-check")
    report.summary = f"Read {read}, {new:,} of them new. Winnow now has {store.publish(db):,}."
