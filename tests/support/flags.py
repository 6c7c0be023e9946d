"""Invented articles, and short ways to flag them."""

import csv
import io
import random
from uuid import uuid4

from winnow_evidence.flags.entries import Edit, Identity
from winnow_evidence.flags.exchange.exporting import Export, export
from winnow_evidence.flags.exchange.importing import import_file
from winnow_evidence.flags.flag import BLANK, Capture, Casework
from winnow_evidence.flags.search import Filter
from winnow_evidence.flags.store import FlagStore

URL = "https://www.harbour-times.example/news/ferry"

_WHO = [
    "The harbour master",
    "A councillor",
    "Mira Okonedo",
    "The ferry company",
    "One resident",
    "The union",
]
_DID = ["said", "told the meeting", "wrote", "warned", "agreed", "denied", "estimated", "reported"]
_WHAT = [
    "the new pier",
    "the winter timetable",
    "the dredging",
    "the sea wall",
    "the ticket office",
    "the levy",
]
_WILL = ["would cost", "had already taken", "could save", "might need", "was promised", "had lost"]
_WHEN = ["by the spring", "over two years", "since the storm", "before the vote", "in the first month"]


def story(seed=0, sentences=20):
    """English paragraphs, different for each seed."""
    pick = random.Random(seed)
    lines = [
        f"{pick.choice(_WHO)} {pick.choice(_DID)} that {pick.choice(_WHAT)} {pick.choice(_WILL)} "
        f"{pick.randrange(100, 990)} pounds {pick.choice(_WHEN)}."
        for _ in range(sentences)
    ]
    return "\n".join(" ".join(lines[start : start + 4]) for start in range(0, sentences, 4))


def installation(home, name=None, organisation=""):
    store = FlagStore(home)
    if name:
        store.identify(Identity(name=name, organisation=organisation))
    return store


def add(store, url=URL, **fields):
    casework = {field: fields.pop(field) for field in BLANK if field in fields}
    return store.add(uuid4(), Capture(url=url, **fields), Casework(**casework))


def edit(store, flag, **fields):
    return store.edit(flag.id, Edit(**fields))


def everything(store):
    return sorted(
        (flag.model_dump() for flag in store.each(Filter(deleted="too"))), key=lambda flag: flag["id"]
    )


def exported(store, format="jsonl", **query):
    return b"".join(export(store, Export(format=format, **{"deleted": "too", **query})))


def imported(store, name, content):
    path = store.database.path.with_name(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return import_file(store, path)


def overtyped(sheet, **cells):
    """An exported CSV with these cells changed in every row, as a spreadsheet saves it."""
    rows, saved = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline="")), io.StringIO()
    writer = csv.DictWriter(saved, rows.fieldnames)
    writer.writeheader()
    writer.writerows(row | cells for row in rows)
    return saved.getvalue()


def send(source, target, format="jsonl", **query):
    """Export from one installation and import into another."""
    return imported(
        target, "export." + format.replace("claimreview", "json"), exported(source, format, **query)
    )
