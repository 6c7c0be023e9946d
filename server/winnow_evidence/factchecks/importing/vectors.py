"""The slow part of adding checks, which comes after they are usable and can resume at any point."""

import os
from concurrent.futures import ThreadPoolExecutor

from winnow_evidence.database import Database
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.matching.encoder import Encoder
from winnow_evidence.factchecks.matching.language import reads_as_english
from winnow_evidence.updates import Progress

TEXTS_PER_CORE = 500  # In each round, after which the work is saved and can be cancelled.


def add_vectors(database: Database, encoder: Encoder, progress: Progress) -> None:
    cores = os.cpu_count() or 1
    with database.read() as db:
        total, done = store.count_waiting(db), 0
    with ThreadPoolExecutor(cores) as pool:
        while True:
            with database.read() as db:
                if not (waiting := store.waiting(db, cores * TEXTS_PER_CORE)):
                    return
            progress("Indexing", min(done, total), total)
            english = sorted(filter(reads_as_english, set(waiting.values())))
            shares = [english[core::cores] for core in range(cores)]
            vectors: dict[str, bytes] = {}
            for texts, packed in zip(shares, pool.map(encoder.packed_vectors, shares), strict=True):
                vectors.update(zip(texts, packed, strict=True))
            with database.write() as db:
                for number, text in waiting.items():
                    store.save_vector(db, number, text, vectors.get(text, b""))
            done += len(waiting)
