import json

import pytest

from support import newsroom
from winnow_evidence.assessor import Assessor
from winnow_evidence.home import data_dir
from winnow_evidence.inbox.store import Inbox
from winnow_evidence.inbox.triage import take_in


@pytest.fixture
def inbox():
    return Inbox(data_dir())


@pytest.fixture
def assessor(shipped_checker):
    return Assessor(shipped_checker, data_dir())


@pytest.fixture
def read(inbox, assessor):
    return lambda *inputs: take_in(list(map(str, inputs)), inbox, assessor)


@pytest.fixture
def table(tmp_path):
    """A table of articles, from each one's address to its claim."""

    def table(claims):
        rows = [{"url": url, "text": newsroom.text(claim)} for url, claim in claims.items()]
        path = tmp_path / "articles.jsonl"
        path.write_text("\n".join(map(json.dumps, rows)))
        return path

    return table
