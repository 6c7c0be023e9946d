"""Which sentences are one claim, and which claims come first."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow_evidence.inbox.ranking import Contender, ranked
from winnow_evidence.inbox.repeats import gist
from winnow_evidence.inbox.store import AssessedArticle, Inbox

CLAIM = "The new vaccine caused 1,300 deaths in Marrow County last year."


def is_repeat(one, other, speaker=None):
    first, second = gist(one, None), gist(other, speaker)
    assert first.repeats(second) == second.repeats(first)
    return first.repeats(second) and bool(first.keys & second.keys)


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("THE NEW VACCINE CAUSED 1300 DEATHS IN MARROW COUNTY LAST YEAR", None),
        (
            "“The new vaccine caused 1,300 deaths in Marrow County last year,” Ivo Penn said on Monday.",
            "Ivo Penn",
        ),
        ("Last year, 1,300 deaths in Marrow County were caused by the new vaccine, a report claims.", None),
        ("New Vaccine Caused 1,300 Deaths In Marrow County", None),
        ("A jab caused 1,300 deaths in Marrow County last year.", None),
    ],
)
def test_a_rewording_is_a_repeat(text, speaker):
    assert is_repeat(CLAIM, text, speaker)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1,300", "130"),
        ("deaths", "rashes"),
        ("vaccine", "pesticide"),
        ("Marrow", "Tollgate"),
        ("caused", "prevented"),
        ("caused", "did not cause"),
        ("The new vaccine caused", "Flooding and landslides brought"),
    ],
)
def test_another_figure_place_or_sense_is_another_claim(old, new):
    assert not is_repeat(CLAIM, CLAIM.replace(old, new))


@pytest.mark.parametrize(
    ("claim", "one", "other"),
    [
        ("{} with 300 drones last week.", "Norland attacked Sudmark", "Sudmark attacked Norland"),
        ("{} for 2 million pounds in May.", "Ada Vale sued Bea Soll", "Bea Soll sued Ada Vale"),
        ("The council spent {}5 million on hotels in 2024.", "$", "£"),
        ("Unemployment in Tollgate rose {} 9 percent last year.", "to", "by"),
    ],
)
def test_the_same_words_can_make_another_claim(claim, one, other):
    assert not is_repeat(claim.format(one), claim.format(other))


def test_a_dismissed_claim_stays_out_after_many_that_are_worded_like_it(tmp_path):
    inbox = Inbox(tmp_path)

    def read(article, deaths):
        claims = [{"text": CLAIM.replace("1,300", str(deaths)), "speaker": None, "score": 1.0}]
        return inbox.add([AssessedArticle(None, "", article, None, "unsure", "", claims)])

    read("first", 100)
    inbox.set_state(inbox.top(1).claims[0].id, "dismissed")
    for deaths in range(101, 131):
        read(f"about {deaths}", deaths)
    assert read("last", 100)["settled"] == 1


def test_people_who_speak_of_themselves_make_their_own_claims():
    one, other = (
        gist(f"{name} said she raised the harbour levy by 5 percent in May.", name)
        for name in ("Ada Vale", "Bea Soll")
    )
    assert not one.repeats(other)


@given(st.lists(st.tuples(st.text(min_size=1), st.none() | st.text()), max_size=5))
def test_any_sentence_repeats_itself(tmp_path_factory, sentences):
    inbox = Inbox(tmp_path_factory.mktemp("home"))
    claims = [{"text": text, "speaker": speaker, "score": 1.0} for text, speaker in sentences]
    first, second = (
        inbox.add([AssessedArticle(None, "", text, None, "unsure", "", claims)]) for text in "ab"
    )
    assert second["new"] == 0 and inbox.top(None).total == first["new"]


def contender(id, source="a.example", score=0.9, sites=1, outcomes="clear", has_speaker=False, days_old=0):
    return Contender(id, score, sites, outcomes, has_speaker, days_old, source)


def test_spread_outranks_loudness_and_satire_sinks():
    joke, loud = contender(1, "a", outcomes="satire", sites=3), contender(2, "b", outcomes="warning")
    spreading, vague = contender(3, "c", sites=2), contender(4, "d", outcomes="warning", score=0.6)
    assert ranked([joke, loud, spreading, vague]) == [3, 2, 4, 1]


def test_one_site_does_not_fill_the_top():
    loud = [contender(id, "alarm.example", 0.99, outcomes="warning") for id in range(100)]
    others = [contender(100 + id, f"{id}.example", 0.85) for id in range(20)]
    assert sum(id < 100 for id in ranked(loud + others)[:10]) <= 2
