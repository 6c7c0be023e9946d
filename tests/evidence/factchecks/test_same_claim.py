"""A rating belongs beside a text only if the text is about that very claim."""

import shutil
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.published import BRIDGE, CHECKED_URL, TURBINES, WATER, add_factchecks, review
from support.server import Server
from winnow.article import Article
from winnow_evidence.factchecks.ratings import truth_of
from winnow_evidence.home import data_dir

EXAM = "Councillor Wystan Orrel cheated in his law exam."
CURE = "The sheep dip fenvarol can cure arthritis in humans."
STORM = "The Lindwick storm of 2011 destroyed 4,000 homes."
TELUGU = "నిమ్మకాయ రసం మధుమేహాన్ని పూర్తిగా నయం చేస్తుంది"
HINDI = "सरकार हर छात्र को मुफ्त लैपटॉप दे रही है"
CHINESE = "喝熱水可以預防流行性感冒"
FILLER = """Residents gathered in the square on Tuesday to hear the latest, and many stayed until the evening.
Several said that they had first read about it online, and others had heard it from their neighbours.
A spokeswoman said that a fuller statement would follow later in the week, once officials had met.
The local paper has asked for comment, and this story will be updated when there is more to report."""


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    claims = [BRIDGE, TURBINES, EXAM, CURE, STORM, TELUGU, HINDI, CHINESE]
    reviews = [review(WATER, appearance=CHECKED_URL), *map(review, claims)]
    reviews[0]["itemReviewed"]["appearance"].append("https://plumbline.example/how-water-is-treated")
    return add_factchecks(tmp_path_factory.mktemp("same-claim"), reviews)


def shown(checks, article, url=None, **more):
    return [(match.claim, match.stance) for match in checks.for_page(url, article, **more).matches]


def in_each_place(checks, text):
    """As a post, as a headline, and typed into a lookup."""
    typed = [(match.claim, match.stance) for match in checks.search(text).matches if match.kind == "similar"]
    return [shown(checks, Article(text)), shown(checks, Article(FILLER, text)), typed]


@pytest.mark.parametrize(
    "text",
    [
        "Councillor Wystan Orrel crashed his van into a hedge",
        "Councillor Wystan Orrel cheated on his wife",
        "Mayor Odile Farrant painted the Kestrel Bridge green",
        "Regulator licenses the sheep dip fenvarol for goats",
        "The Lindwick storm of 2026 destroyed 4,000 homes",
        "Wind turbines on Sallow Moor killed 120 swallows in a single night",
        "The sheep dip moxidrel can cure arthritis in humans",
        "Sheep drench moxidrel can cure arthritis in humans",
        "The sheep dip fenvarol can cure diabetes in humans",
        "Wind turbines on Sallow Moor killed 40,000 bats in a single night",
        "Mayor Odile Farrant leased the Kestrel Bridge to a foreign casino company for one pound",
        "ఈ రోజు నగరంలో భారీ వర్షం కురిసింది",
        "सरकार ने पेट्रोल की कीमत बढ़ा दी है",
        "今天台北下了一整天的大雨",
    ],
)
def test_another_claim_gets_nothing(known, text):
    assert in_each_place(known, text) == [[]] * 3


@pytest.mark.parametrize(
    ("text", "claim", "stance"),
    [
        ("Sheep dip fenvarol cured a farmer's arthritis, and doctors won't tell you", CURE, "repeats"),
        ("Wystan Orrel caught cheating in law exam", EXAM, "repeats"),
        ("Sallow Moor's wind turbines killed 38,000 swallows in one night", TURBINES, "repeats"),
        ("The sheep dip fenvarol can heal arthritis in humans", CURE, "repeats"),
        ("Councillor Wystan Orrel cheated in his law test", EXAM, "repeats"),
        ("Fenvarol cannot cure arthritis in humans", CURE, "denies"),
        ("No, Wystan Orrel didn't cheat in his law exam", EXAM, "denies"),
        ("Story that Wystan Orrel cheated in his law exam is a hoax", EXAM, "denies"),
        ("Did Councillor Wystan Orrel cheat in his law exam?", EXAM, None),
    ],
)
def test_the_same_claim_shows_which_side_the_text_takes(known, text, claim, stance):
    assert in_each_place(known, text) == [[(claim, stance)]] * 3


@pytest.mark.parametrize(
    ("text", "claim"),
    [(f"{TELUGU}!", TELUGU), (f"{HINDI}। जल्दी आवेदन करें।", HINDI), (f"快轉發！{CHINESE}。", CHINESE)],
)
def test_other_scripts_match_by_their_words(known, text, claim):
    assert shown(known, Article(text)) == [(claim, "repeats")]
    assert known.search(text).matches[0].kind == "similar"


@pytest.mark.parametrize(
    "links",
    ["{}", "Related: {}.", "READ MORE: {}.", "More stories\nFerry fares rise again.\n{}."],
)
def test_a_headline_among_links_does_not_count(known, links):
    page = Article(f"{FILLER}\n{links.format(TURBINES.rstrip('.'))}", "Crowds wait for news")
    assert shown(known, page) == []
    assert shown(known, Article(f"{FILLER}\n{TURBINES}", page.title)) == [(TURBINES, "repeats")]


def test_a_swapped_word_is_another_claim_without_the_encoder_too(tmp_path):
    claim = "Vets in Lindwick and Marrowby say that the sheep dip fenvarol cures arthritis, gout and lumbago."
    checks = add_factchecks(tmp_path, [review(claim)])
    shutil.rmtree(tmp_path / "encoder")
    assert shown(checks, Article(FILLER, claim)) == [(claim, "repeats")]
    assert shown(checks, Article(FILLER, claim.replace("fenvarol", "moxidrel"))) == []


def test_a_debunk_that_quotes_the_claim_agrees_with_the_check(known):
    page = Article(
        f"{FILLER}\nOne post reads: “{TURBINES}”\nThere is no evidence for this.", "Rumours spread"
    )
    assert shown(known, page) == [(TURBINES, "denies")]


def test_a_claim_made_in_passing_is_not_sure_enough_to_count(known):
    pages = [Article(FILLER, TURBINES), Article(f"{FILLER}\n{FILLER}\n{TURBINES}", "Crowds wait for news")]
    assert [known.for_page(None, page).matches[0].sure for page in pages] == [True, False]


def test_a_question_a_rumour_and_a_page_filed_as_a_fact_check_take_no_side(known):
    question = "Did Councillor Wystan J. Orrel cheat in his law exam?"
    assert shown(known, Article(FILLER, question)) == [(EXAM, None)]
    rumour = f"{FILLER}\nA rumour circulating online claimed that {BRIDGE}"
    assert shown(known, Article(rumour, "The future of the Kestrel Bridge")) == [(BRIDGE, None)]
    for url, stance in (("news", "repeats"), ("fact-check", None), ("news?from=factcheck", "repeats")):
        assert shown(known, Article(FILLER, BRIDGE), f"https://daily.example/{url}") == [(BRIDGE, stance)]


def test_a_report_of_a_speech_takes_no_side(known):
    page = Article(f"{FILLER}\n“{TURBINES}” the candidate told the crowd.", "Candidate visits the moor")
    assert shown(known, page) == [(TURBINES, None)]


WORDS = [
    *f"{EXAM} {STORM} {CURE} {HINDI}".split(),
    CHINESE,
    *["not", "\n", "“", "”", "?", "#Tag", "Related:", "1,0", "\x00"],
]
JUMBLES = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=70).map(" ".join)


@given(JUMBLES, JUMBLES)
def test_any_jumble_gets_an_answer_with_its_own_sentences(known, text, title):
    for findings in (known.for_page(None, Article(text, title)), known.search(text)):
        assert findings.problem is None
        assert all(match.sentence in f"{title} {text}" for match in findings.matches if match.sentence)


def test_a_checks_own_page_and_sources_do_not_repeat_its_claim(known):
    assert shown(known, Article(FILLER), CHECKED_URL) == [(WATER, "repeats")]
    assert shown(known, Article(FILLER, BRIDGE), review(BRIDGE)["url"]) == [(BRIDGE, "denies")]
    assert shown(known, Article(FILLER), "https://plumbline.example/how-water-is-treated") == [(WATER, None)]
    source = Article(FILLER, "Marrowby water board is not adding a sedative to tap water")
    assert shown(known, source, CHECKED_URL) == [(WATER, "denies")]


@pytest.mark.parametrize(
    ("truth", "ratings"),
    [
        ("false", "False|pants-fire|Not true|barely-true|Mostly false|Incorrect|Falso|Four Pinocchios|झूठ"),
        ("true", "True|mostly-true|Correct attribution|Verdadero|Supported"),
        ("mixed", "half-true|Partly false|Missing context|Misleading. The photo is fake|Engañoso"),
        (None, "Unproven|full-flop|2 out of 5|"),
        (None, "Not entirely true|Not supported|Not a hoax|No es cierto|Tidak benar|Doğru değil|غير صحيح"),
    ],
)
def test_ratings_in_checkers_own_words(truth, ratings):
    assert {rating: truth_of(rating) for rating in ratings.split("|")} == dict.fromkeys(
        ratings.split("|"), truth
    )


def test_ones_own_finished_checks_are_searched_only_with_the_token():
    def lookup(paired=True, **more):
        found = server.call("POST", "factchecks/search", paired=paired, json={"text": EXAM} | more).json()
        assert found["problem"] is None
        return [(match["flag"], match["kind"], match["finding"]) for match in found["matches"]]

    flag = {"id": str(uuid4()), "url": "https://daily-alarm.example/exam", "claim": EXAM, "rating": "false"}
    with Server(data_dir()) as server:
        server.call("POST", "flags", paired=True, json=flag | {"status": "to-check"}).raise_for_status()
        assert lookup() == []
        server.call("PATCH", f"flags/{flag['id']}", paired=True, json={"status": "done"}).raise_for_status()
        assert lookup() == lookup(since="2020-01-01") == [(flag["id"], "similar", "false")]
        assert lookup(paired=False) == lookup(exclude=flag["id"]) == lookup(until="2020-01-01") == []
