import json
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

import winnow_evidence
from support.news_site import articles
from support.published import BRIDGE, CHECKED_URL, add_factchecks
from support.server import Server
from winnow_evidence.assessor import Assessor
from winnow_evidence.home import data_dir
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_server.app import create_app

URL = "https://harbour.example/news/1"
SOUND, RANT, SPOOF = (articles(label)[0]["text"] for label in ("reliable", "unreliable", "satire"))
FRENCH = "Le conseil municipal a voté mardi soir la réfection du vieux pont, fermé depuis deux hivers. " * 12
PITCH = (
    "\nDeposit just $250 today and our crypto trading bot guarantees you $5,000 a week. "
    "Only 9 spots left, so register now and start earning!"
)
PAID = "\nThis article is sponsored by Brightwater Loans."


@pytest.fixture(scope="module")
def doubtful(shipped_checker):
    """Half report and half rant."""
    sound, rant = SOUND.splitlines(), RANT.splitlines()
    mixtures = ("\n".join(sound[:keep] + rant[:add]) for keep in range(9, 0, -1) for add in range(9))
    return next(text for text in mixtures if shipped_checker.check(text=text)["verdict"] == "unsure")


@pytest.fixture
def assessed(shipped_checker, tmp_path_factory, doubtful):
    def assessed(text, *, lists=(), site=None, flags=(), url=URL):
        home = tmp_path_factory.mktemp("home")
        assessor = Assessor(shipped_checker, home)
        for number, rating in enumerate(lists):
            (home / f"List{number}.csv").write_text(f"domain,rating\nharbour.example,{rating}\n")
            assessor.site_ratings.import_files([home / f"List{number}.csv"])
        for flag in flags:
            add_flag(create_app(shipped_checker, home), **flag)
        summary = {"headline": f"A {site} site", "detail": "", "track_record": None}
        check = site and SiteCheck(
            site="harbour.example", verdict=site, reason=None, articles=[], summary=summary, checked=""
        )
        return assessor.assess(text=text or doubtful, url=url, site_check=check)

    return assessed


def add_flag(app, **fields):
    headers = {"X-Winnow": "1", "Authorization": f"Bearer {app.config['TOKEN']}"}
    flag = {"id": str(uuid4()), "url": URL, **fields}
    assert app.test_client().post("/api/v1/flags", json=flag, headers=headers).status_code == 201


def rated(*ratings, **more):
    return {"flags": [{"rating": rating, **more} for rating in ratings]}


COPY = {"url": "https://elsewhere.example/a", "text": SOUND}
CASES = [
    (SOUND, {}, "clear writing"),
    (RANT, {}, "warning writing"),
    (SPOOF, {}, "satire writing"),
    (None, {}, "unsure writing"),
    (FRENCH, {}, "skipped writing"),
    (SOUND, rated("false"), "warning person"),
    (SOUND, rated("true", "false"), "warning person"),
    (SOUND, rated("unproven"), "caution person"),
    (SOUND, rated("satire"), "satire person"),
    (RANT, rated("true"), "clear person"),
    (SOUND, rated(None), "clear writing"),
    (SOUND, rated("false", passage="The bridge fell."), "caution person"),
    (RANT, rated("true", passage="The bridge fell."), "warning writing"),
    (RANT, {"flags": [{"rating": "true"}, {"rating": "unproven", "passage": "It fell."}]}, "caution person"),
    (SOUND, rated("false", **COPY), "warning person"),
    (SOUND, rated("false", **COPY) | {"lists": ["Reliable"]}, "caution person"),
    (SOUND, rated("true", **COPY), "clear person"),
    (SOUND, rated("true", **COPY) | {"lists": ["Fake"]}, "warning list"),
    (SOUND + PITCH, {"lists": ["Reliable"]}, "warning notice"),
    (PITCH, {}, "warning notice"),
    (SOUND + PAID, {"lists": ["Reliable"]}, "caution notice"),
    (SPOOF + PAID, {}, "caution notice"),
    (RANT + PAID, {}, "warning writing"),
    (SOUND, {"lists": ["Fake"], "url": "harbour.example/a"}, "warning list"),
    (SOUND, rated("false") | {"url": f"https://web.archive.org/web/2020/{URL}"}, "warning person"),
    (SOUND, {"lists": ["Deprecated"]}, "warning list"),
    (FRENCH, {"lists": ["Conspiracy"]}, "warning list"),
    (SOUND, {"lists": ["Fake"], "url": f"https://web.archive.org/web/2020/{URL}"}, "warning list"),
    (SOUND, {"lists": ["Fake", "Satire"]}, "satire list"),
    (SOUND, {"lists": ["Fake", "Reliable"]}, "caution list"),
    (SOUND, {"lists": ["Unreliable"]}, "caution list"),
    (SOUND, {"lists": ["Mixed"]}, "clear writing"),
    (None, {"lists": ["Mixed"]}, "unsure writing"),
    (None, {"lists": ["Reliable"]}, "clear list"),
    (RANT, {"lists": ["Reliable"]}, "caution writing"),
    (FRENCH, {"lists": ["Reliable"]}, "skipped writing"),
    (SOUND, {"site": "unreliable"}, "warning site"),
    (SOUND, {"site": "unreliable", "lists": ["Reliable"]}, "caution site"),
    (SOUND, {"site": "satire"}, "satire site"),
    (None, {"site": "reliable"}, "clear site"),
    (SPOOF, {"site": "reliable"}, "caution writing"),
]


@pytest.mark.parametrize(("text", "known", "expected"), CASES, ids=range(len(CASES)))
def test_the_first_row_that_applies_decides(assessed, text, known, expected):
    assessment = assessed(text, **known)["assessment"]
    assert f"{assessment['outcome']} {assessment['basis']}" == expected
    assert assessment["headline"] and assessment["next_step"]


@given(
    st.sampled_from([SOUND, RANT, SPOOF, None, SOUND + PAID]),
    st.lists(st.sampled_from(["Reliable", "Mixed", "Unreliable", "Fake", "Satire"]), max_size=2),
    st.sampled_from([None, "reliable", "unsure", "unreliable", "satire"]),
)
def test_it_is_never_the_all_clear_when_something_objects(assessed, text, lists, site):
    answer = assessed(text, lists=lists, site=site)
    objects = {answer["verdict"], site, *map(str.lower, lists)} & {"unreliable", "fake", "satire"}
    assert (answer["assessment"]["outcome"] in ("warning", "caution", "satire")) == bool(
        objects or answer["notices"]
    )
    assert answer["verdict"] == assessed(text)["verdict"]


def test_an_empty_cell_counts_as_missing():
    blank = float("nan")
    assert winnow_evidence.assess(SOUND, title=blank, url=blank) == winnow_evidence.assess(SOUND)


def test_the_gravest_rating_is_the_one_named(assessed):
    assert assessed(SOUND, **rated("false", "misleading"))["assessment"]["headline"] == "Rated false by you"


def test_a_lists_word_is_given_as_the_lists(assessed):
    assert assessed(SOUND, lists=["Fake"])["assessment"]["headline"] == "List0 lists this site as fake"


def test_a_site_check_is_the_main_offer_at_a_dead_end(assessed):
    offers = [
        assessed(text, **known)["sites"]["offer"]
        for text, known in [(None, {}), (SOUND, {}), (None, {"site": "unsure"}), (None, {"url": None})]
    ]
    assert offers == ["main", "available", "available", None]


def test_a_short_post_is_cautioned_only_if_it_repeats_a_false_claim():
    add_factchecks(data_dir())
    posts = (f"Unbelievable. {BRIDGE}", f"It is not true that {BRIDGE}", "The ferry runs again on Monday.")
    outcomes = [winnow_evidence.assess(post)["assessment"]["outcome"] for post in posts]
    assert outcomes == ["caution", "skipped", "skipped"]


def test_every_interface_gives_the_same_one_and_flags_need_the_token(command, shipped_checker, tmp_path):
    add_factchecks(data_dir())
    add_flag(create_app(shipped_checker, data_dir()), url=CHECKED_URL, rating="false", note="Ask Zebedee")
    request = {"text": SOUND, "url": CHECKED_URL}
    (tmp_path / "a.jsonl").write_text(json.dumps(request))
    with Server(data_dir()) as server:
        paired, unpaired = (server.call("POST", "check", json=request, paired=each) for each in (True, False))
    printed = json.loads(command("check", "--json", tmp_path / "a.jsonl").stdout)
    assert printed.pop("id") and printed == paired.json() == winnow_evidence.assess(**request)
    assert printed["assessment"]["headline"] == "Rated false by you"
    assert "Zebedee" not in unpaired.text + json.dumps(printed["assessment"])
    assert (unpaired.json()["flags"], unpaired.json()["assessment"]["basis"]) == (None, "fact-check")
