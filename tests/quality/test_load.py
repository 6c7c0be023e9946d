"""Real pages and texts from 16 clients. WINNOW_LOAD_REQUESTS=20000 gives the figures in docs/limits.md."""

import os
from itertools import islice

import psutil

from support.load import run_load
from support.server import Server
from winnow.files.pages import read_page
from winnow.files.tables import read_table
from winnow.limits import MB

REQUESTS = int(os.environ.get("WINNOW_LOAD_REQUESTS", 1600))


def test_load_changes_no_answer_and_memory_levels_off(data, tmp_path):
    pages = [read_page(path) for path in sorted((data / "pages/articles/html").iterdir())[::2]]
    texts = [row.text("text") for row in islice(read_table(data / "articles/train.jsonl.gz"), 0, None, 50)]
    with Server(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        memory = [process.memory_info().rss // MB]
        for _ in range(2):
            outcome = run_load(server, pages, texts, REQUESTS // 2, clients=16, paired=True)
            memory.append(process.memory_info().rss // MB)
            print(dict(outcome.statuses))
            assert max(outcome.statuses) < 500
            assert outcome.different == []

    idle, halfway, end = memory
    print(f"Resident MB: {idle} idle, {halfway} halfway, {end} at the end")
    assert idle < 300
    assert end < 1.2 * halfway
