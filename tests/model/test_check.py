import inspect
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import strategies as st

import winnow
from support import story
from support.browsers.articles import RANT
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.gates.rule import after_scoring
from winnow.limits import MAX_ARTICLE_CHARS
from winnow.model.bundle import Bundle
from winnow.model.verdict import decide
from winnow.page import Page
from winnow.text.document import analyse

REPORT = {"text": story.TEXT, "title": story.TITLE}
TIRADE = {"text": "\n".join(RANT.paragraphs), "title": RANT.title}
SPOOF = {
    "title": "Area Man Proudly Announces He Has Almost Started Thinking About Going To Gym",
    "text": "LOWER DUNWICK—Saying he felt better than he had in years, local man Perrin Vale, 34, reportedly"
    " announced Tuesday that he had very nearly begun to consider joining a gym. “It's honestly a "
    "huge step for me, and I'm just so proud of myself,” said Vale, adding that he had rewarded "
    "himself with a fourth breakfast and a long nap. “Yesterday I even looked at a pair of sneakers."
    " Man, I was sore afterward.” Sources confirmed that the 34-year-old, who has not stood up since"
    " March, went on to urge friends and coworkers to follow his example. “If I can almost think "
    "about it, anyone can,” he told reporters, visibly winded. At press time, Vale had reportedly "
    "decided to take a well-earned year off.",
}
FRENCH = (
    "Le conseil municipal de Port-Ellery a voté mardi la réparation du quai, fermé depuis novembre. "
    "Les travaux dureront onze semaines, selon les ingénieurs, et le café du port rouvrira au mois de mai. "
) * 4
BUNDLE = Bundle.load()
BIAS = BUNDLE.meta.scores(
    np.hstack([BUNDLE.scorers[each.name].arrays["bias"] for each in BUNDLE.manifest.learners])
)
SENTENCES = [each + "." for each in f"{TIRADE['text']} {story.TEXT} {SPOOF['text']}".split(". ")]
MIXTURES = st.lists(st.sampled_from(SENTENCES), min_size=20, max_size=40)


@pytest.mark.parametrize(
    ("article", "verdict"), [(REPORT, "reliable"), (TIRADE, "unreliable"), (SPOOF, "satire")]
)
def test_a_plain_case_gets_its_verdict_with_reasons_and_passages_that_support_it(article, verdict):
    answer = winnow.check(**article)
    breakdown, sign = answer["breakdown"], -1 if verdict == "reliable" else 1
    assert answer["verdict"] == verdict
    assert "in 100" in answer["summary"]["track_record"]
    assert breakdown["reasons"] and breakdown["passages"]
    assert all(sign * each["contribution"] > 0 for each in breakdown["reasons"] + breakdown["passages"])
    assert all(each["text"] in article["text"] + article["title"] for each in breakdown["passages"])


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ({"text": "The ferry sank. Nobody was hurt. It sails again today."}, "too-short"),
        ({"text": FRENCH}, "not-english"),
        ({"html": story.page([FRENCH] * 3)}, "not-english"),
        (
            {"html": "<title>News</title>" + '<h2><a href="/a">The ferry sails again today</a></h2>' * 60},
            "not-an-article",
        ),
    ],
)
def test_what_cannot_be_judged_is_skipped_with_the_reason(source, reason):
    answer = winnow.check(**source)
    assert (answer["verdict"], answer["reason"], answer["probabilities"], answer["breakdown"]) == (
        "skipped",
        reason,
        None,
        None,
    )


def test_a_page_and_its_text_get_the_same_answer():
    page, text = winnow.check(html=story.page()), winnow.check(**REPORT)
    assert (page["verdict"], page["probabilities"]) == (text["verdict"], text["probabilities"])


def test_quoting_a_hoax_does_not_convict():
    hoax = " ".join(TIRADE["text"].replace('"', "").replace("“", "").replace("”", "").split()[:120])
    text = f"A post shared on Monday said: “{hoax}” Officials said that it was false.\n{story.TEXT}"
    assert winnow.check(text=text, title=story.TITLE)["verdict"] in ("reliable", "unsure")


@pytest.mark.parametrize(
    ("title", "ending"),
    [
        ("Fact check: What They Are Hiding", ""),
        (RANT.title, "There is no evidence for this claim. Experts have debunked it, and it is false."),
    ],
)
def test_a_fact_check_gets_no_warning_for_the_hoax_that_it_retells(title, ending):
    answer = winnow.check(text=f"{TIRADE['text']}\n{ending}", title=title)
    assert (answer["verdict"], answer["reason"]) == ("unsure", None)
    assert "fact-check" in answer["summary"]["detail"]


def test_a_paywall_stub_is_told_from_a_page_that_is_no_article():
    stub = story.page([story.TEXT[:300], "Subscribe to continue reading."])
    answer = winnow.check(html=stub)
    assert (answer["reason"], answer["summary"]["headline"]) == (
        "not-an-article",
        "The article isn't visible",
    )


def test_whose_name_it_is_changes_nothing():
    def with_name(name):
        return winnow.check(text=story.TEXT.replace("Renwick", name))["probabilities"]

    assert with_name("Biden") == pytest.approx(with_name("Putin"), abs=1e-3)


def test_a_chance_of_satire_excuses_no_rant_and_accuses_no_spoof():
    thresholds = BUNDLE.manifest.thresholds
    assert decide({"reliable": 0.001, "unreliable": 0.6, "satire": 0.399}, thresholds) == "unreliable"
    assert decide({"reliable": 0.03, "unreliable": 0.37, "satire": 0.6}, thresholds) == "unsure"


def test_a_text_that_is_surely_not_reliable_gets_one_warning_or_the_other():
    for satire in range(100):
        probabilities = {"reliable": 0.001, "unreliable": 0.999 - satire / 100, "satire": satire / 100}
        assert decide(probabilities, BUNDLE.manifest.thresholds_for(100)) in ("unreliable", "satire")


def test_a_warning_of_a_short_text_needs_more():
    probabilities = {"reliable": 0.11, "unreliable": 0.88, "satire": 0.01}
    verdicts = [decide(probabilities, BUNDLE.manifest.thresholds_for(words)) for words in (150, 500)]
    assert verdicts == ["unsure", "unreliable"]


def test_a_close_call_is_unsure_and_doubt_about_the_genre_withholds_an_accusation():
    manifest = BUNDLE.manifest
    assert decide({"reliable": 0.45, "unreliable": 0.5, "satire": 0.05}, manifest.thresholds) == "unsure"
    page, genre = Page(Article(**TIRADE)), manifest.scope.genre
    document, doubts = analyse(Article(**TIRADE)), (genre.withhold - 1, genre.withhold, genre.skip)
    gates = [after_scoring(manifest, page, document, doubt, "unreliable") for doubt in doubts]
    assert [gate and (gate.verdict, gate) for gate in gates] == [
        None,
        ("unsure", "unlike-news"),
        ("skipped", "not-an-article"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        {},
        {"text": " "},
        {"text": b"bytes"},
        {"text": "a", "html": "b"},
        {"text": "a" * (MAX_ARTICLE_CHARS + 1)},
    ],
)
def test_bad_input_is_a_clear_error(source):
    with pytest.raises(WinnowError, match=r"Give|Check"):
        winnow.check(**source)


@pytest.mark.parametrize(
    "junk", ["x" * 900_000, "\0\ud800" * 1000, '"' * 100_000, "a." * 400_000, "“ . " * 50_000], ids=len
)
def test_junk_in_an_article_neither_crashes_nor_spoils_the_json(junk):
    json.dumps(winnow.check(text=f"{story.TEXT} {junk}"), allow_nan=False)


def test_threads_get_the_answers_that_one_caller_gets():
    articles = [REPORT, TIRADE, SPOOF] * 20
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda each: winnow.check(**each), articles)) == [
            winnow.check(**each) for each in articles
        ]


def test_a_notebook_can_show_the_functions_signatures():
    assert "text" in inspect.signature(winnow.check).parameters
    assert "articles" in inspect.signature(winnow.check_many).parameters
