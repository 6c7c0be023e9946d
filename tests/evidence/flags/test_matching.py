import pytest

from support.flags import URL, add, edit, installation, story
from winnow.article import Article
from winnow_evidence.flags.matching import matched_flags

ELSEWHERE = "https://copycat.example/a"


def matches(store, url, text="", title=""):
    return [flag.match for flag in matched_flags(store, url, Article(text, title))]


def test_a_flag_follows_its_address_even_when_the_page_changes(ada):
    flag = add(ada, text=story())
    assert matches(ada, "http://m.harbour-times.example/news/ferry/amp?gclid=1", story(1)) == ["address"]
    assert matches(ada, URL, story()) == ["address"]
    edit(ada, flag, deleted=True)
    assert matches(ada, URL, story()) == matches(ada, ELSEWHERE, story()) == []


@pytest.mark.parametrize("seed", range(5))
def test_a_reworked_copy_matches(ada, seed):
    add(ada, text=story(seed), rating="false")
    copy = story(seed).upper().replace(".", "!").split("\n", 1)[1] + story(99, 3)
    assert matches(ada, ELSEWHERE, copy) == matches(ada, None, copy) == ["text"]


def test_other_texts_do_not_match(ada):
    add(ada, text=story(), rating="false")
    quoting, excerpt = story() + story(1), story(0, 8)
    assert [matches(ada, ELSEWHERE, text) for text in (story(1), quoting, excerpt, "")] == [[]] * 4


def test_a_copy_with_additions_does_not_borrow_a_true_rating(ada):
    add(ada, text=story(), rating="true")
    assert matches(ada, ELSEWHERE, story()) == ["text"]
    assert matches(ada, ELSEWHERE, story() + story(1, 5)) == []


def test_a_notice_shared_by_many_pages_joins_none(ada):
    add(ada, f"{URL}?id=1", title="First", text=story())
    add(ada, text=story(1), reason="not-an-article")
    add(ada, text="Please accept our cookies to go on reading.")
    assert matches(ada, f"{URL}?id=2", story(), "Second") == []
    assert matches(ada, ELSEWHERE, story(1)) == []
    assert matches(ada, ELSEWHERE, "Please accept our cookies to go on reading.") == []


def test_the_weightiest_flag_comes_first(ada):
    order = [
        add(ada, rating="false"),
        add(ada),
        add(ada, rating="true", passage="The pier."),
        add(ada, ELSEWHERE, rating="true", text=story()),
    ]
    assert [flag.id for flag in matched_flags(ada, URL, Article(story()))] == [flag.id for flag in order]


def test_what_another_process_stores_matches_at_once(ada, monkeypatch):
    monkeypatch.setattr("winnow_evidence.database.CLOCK_TICK_SECONDS", 0)  # As if each write were long ago.
    assert matches(ada, URL) == []
    add(installation(ada.database.path.parent), text=story())
    assert matches(ada, URL) + matches(ada, ELSEWHERE, story()) == ["address", "text"]


def test_a_flag_with_no_address_matches_its_pasted_text(ada):
    add(ada, "", text=story(), rating="false")
    assert matches(ada, None, story()) == matches(ada, ELSEWHERE, story()) == ["text"]
