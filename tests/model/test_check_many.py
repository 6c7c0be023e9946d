import json
import subprocess
import sys

import pandas as pd
import pytest

import winnow
from support import story
from winnow.errors import WinnowError


def test_texts_rows_and_frames_get_the_answers_of_single_checks():
    titled, bare = winnow.check(story.TEXT, title=story.TITLE), winnow.check(story.TEXT)
    frame = pd.DataFrame({"Headline": [story.TITLE, None], "Body": [story.TEXT] * 2, "url": float("nan")})
    expected = [{"id": 0, **titled}, {"id": 1, **bare}]
    for rows in (frame, frame.convert_dtypes(), frame.to_dict("records"), frame.itertuples()):
        assert winnow.check_many(rows) == expected
    assert winnow.check_many(frame.Body, model="shipped") == [{"id": 0, **bare}, {"id": 1, **bare}]


def test_what_cannot_be_checked_gets_an_error_in_its_place():
    rows = [float("nan"), {"id": "b", "url": story.URL}, 7, {"html": story.page()}]
    assert [(each["id"], each.get("error", {}).get("code")) for each in winnow.check_many(rows)] == [
        (0, "bad-row"),
        ("b", "empty"),
        (2, "bad-row"),
        (3, None),
    ]
    with pytest.raises(WinnowError, match="list of texts"):
        winnow.check_many(story.TEXT)


def test_a_script_without_a_main_guard_keeps_the_order_on_all_cores(tmp_path):
    texts = [story.TEXT[number:] for number in range(260)]
    (tmp_path / "script.py").write_text(
        "import json, multiprocessing, sys, winnow\n"
        "multiprocessing.set_start_method('spawn')\n"
        "json.dump(winnow.check_many(json.load(sys.stdin)), sys.stdout)\n"
    )
    output = subprocess.check_output(
        [sys.executable, tmp_path / "script.py"], input=json.dumps(texts).encode()
    )
    assert json.loads(output) == [{"id": number, **winnow.check(text)} for number, text in enumerate(texts)]
