from uuid import uuid4

import pytest

from support.flags import URL, add, edit, everything, installation, send, story
from winnow.errors import WinnowError
from winnow_evidence.flags.entries import Identity
from winnow_evidence.flags.flag import Capture, Casework
from winnow_evidence.flags.search import Slice


def titles(store, **query):
    flags, total = store.page(Slice(**query))
    assert total == len(flags)
    return [flag.title for flag in flags]


def test_the_status_follows_the_rating_unless_someone_set_it(ada):
    flag = add(ada)
    assert [add(ada, rating="false").status, flag.status] == ["done", "to-check"]
    assert [edit(ada, flag, rating=rating).status for rating in ("false", None)] == ["done", "to-check"]
    assert edit(ada, flag, rating="true", status="to-check").status == "to-check"
    edit(ada, flag, status="in-progress")
    assert edit(ada, flag, rating="false").status == "in-progress"


def test_edits_are_recorded_and_no_op_edits_are_not(ada):
    flag = add(ada, note="first")
    edit(ada, flag, note="second", rating=None)
    edit(ada, flag, note="second")
    history = ada.get(flag.id).history
    assert [(change.before, change.after) for change in history] == [("", "first"), ("first", "second")]
    assert history[1].author.name == "Ada Quill"


def test_an_edit_from_a_stale_window_loses_nothing(ada):
    flag = add(ada, note="Rang them.", tags=["ferry"])
    edit(ada, flag, note="Rang them.\nNo answer.", tags=["ferry", "pier"])
    flag = edit(ada, flag, note="Rang them.\nSent mail.", tags=["levy"], before=flag.model_dump())
    assert (flag.note, flag.tags) == ("Rang them.\nNo answer.\nSent mail.", ["pier", "levy"])


def test_resending_a_flag_neither_doubles_it_nor_undoes_an_edit(ada):
    id, capture = uuid4(), Capture(url=URL)
    edit(ada, ada.add(id, capture, Casework(rating="false")), rating="true")
    flag = ada.add(id, capture, Casework(rating="false", note="typed before resending"))
    assert (len(everything(ada)), flag.rating, flag.note) == (1, "true", "typed before resending")


def test_delete_undo_and_erase(ada):
    flag = add(ada, title="Ferry", tags=["pier"], text=story())
    with pytest.raises(WinnowError, match="Delete it first"):
        ada.erase(flag.id)
    edit(ada, flag, deleted=True)
    assert (titles(ada), titles(ada, deleted="only"), ada.counts().tags) == ([], ["Ferry"], [])
    assert (titles(ada, tag="pier", deleted="only"), ada.counts().deleted_tags) == (["Ferry"], [("pier", 1)])
    edit(ada, flag, deleted=False)
    assert titles(ada, tag="pier") == ["Ferry"]
    edit(ada, flag, deleted=True)
    ada.erase(flag.id)
    add(ada, title="Next")
    assert (len(everything(ada)), titles(ada, q="pounds")) == (1, [])


def test_a_first_name_signs_earlier_work_and_only_ones_own(tmp_path):
    mine, theirs = installation(tmp_path / "a"), installation(tmp_path / "b")
    own, other = add(mine, rating="false"), add(theirs)
    send(theirs, mine)
    send(mine, theirs)
    mine.identify(Identity(name="Ada"))
    mine.identify(Identity(name="Ada Married"))
    send(mine, theirs)
    assert everything(mine) == everything(theirs)
    assert [mine.get(flag.id).author.name for flag in (own, other)] == ["Ada", ""]
    assert {change.author.name for change in mine.get(own.id).history} == {"Ada"}


@pytest.mark.parametrize(
    ("fields", "disagrees"),
    [
        ({"rating": "false", "verdict": "reliable"}, True),
        ({"rating": "true", "verdict": "unreliable"}, True),
        ({"rating": "satire", "verdict": "unreliable"}, True),
        ({"verdict_wrong": True, "verdict": "satire"}, True),
        ({"rating": "misleading", "verdict": "unreliable"}, False),
        ({"rating": "false", "verdict": "unsure"}, False),
        ({"rating": "unproven", "verdict": "reliable"}, False),
        ({"rating": "false", "verdict": "reliable", "passage": "One wrong figure."}, False),
    ],
)
def test_disagreement(ada, fields, disagrees):
    add(ada, **fields)
    assert len(titles(ada, disagrees=True)) == ada.counts().disagreements == disagrees


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, "cba"),
        ({"q": "CAFE"}, "a"),
        ({"q": "lodz TROMSO"}, "a"),
        ({"q": "Łódź"}, "a"),
        ({"q": "harbour-times.example/news/ferry"}, "b"),
        ({"q": "zed.example"}, "a"),
        ({"q": "reuters.com"}, "c"),
        ({"assignee": "Ada"}, "c"),
        ({"q": "dredg"}, "b"),
        ({"q": 'rang" (harbour'}, "b"),
        ({"q": "stale"}, ""),
        ({"q": "*"}, ""),
        ({"q": "osei"}, "c"),
        ({"q": "http://m.zed.example/one/?utm_source=x"}, "a"),
        ({"q": "https://harbour-times.example/news"}, "b"),
        ({"q": "https://harbour-times.example/new"}, ""),
        ({"rating": "none"}, "c"),
        ({"status": "done", "rating": "true"}, "b"),
        ({"tag": "health"}, "a"),
        ({"author": "Ben Osei"}, "c"),
        ({"sort": "updated"}, "bca"),
        ({"sort": "title", "order": "asc"}, "abc"),
        ({"sort": "site", "order": "asc"}, "cba"),
        ({"sort": "rating", "order": "asc"}, "acb"),
    ],
)
def test_search_filter_and_sort(ada, ben, query, expected):
    add(
        ada,
        "https://zed.example/one",
        title="a",
        claim="The café in Łódź’s Tromsø Street shut",
        rating="false",
        tags=["Health; x"],
    )
    second = add(ada, title="b", text="Dredging begins.", note="stale", rating="true")
    add(ben, "https://alpha.example/", title="c", sources=["reuters.com"], assignee="Ada")
    send(ben, ada)
    edit(ada, second, note="Rang twice")
    assert "".join(titles(ada, **query)) == expected


def test_pages_cover_every_flag_once(ada):
    ids = {add(ada, title="Same").id for _ in range(5)}
    pages = [ada.page(Slice(sort="title", limit=2, offset=offset)) for offset in (0, 2, 4)]
    assert sorted(flag.id for flags, _ in pages for flag in flags) == sorted(ids)
    assert {total for _, total in pages} == {5}
