import re
from math import log
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from support import story
from support.browsers.articles import RANT, REPORT
from winnow.article import Article
from winnow.checker import Checker
from winnow.explanation.attribution import Attribution
from winnow.explanation.lean import lean
from winnow.explanation.prose import Prose
from winnow.explanation.reasons import for_verdict
from winnow.explanation.sides import Side
from winnow.explanation.signs import LACKS, SIGNS
from winnow.explanation.summary import frequency, summary
from winnow.features.table import FEATURES
from winnow.gates.rule import Gate
from winnow.judging import Judgement, Scoring
from winnow.model.bundle import Bundle
from winnow.text.analyses import ANALYSES
from winnow.text.document import analyse

BUNDLES = Path(__file__).parents[1] / "fixtures" / "bundles"
SHIPPED, RELEASED = Checker.load(), Checker.load(BUNDLES / "format-1-shipped")
MANIFEST = RELEASED.bundle.manifest
TIRADE = {"text": "\n".join(RANT.paragraphs), "title": RANT.title}
SENTENCES = re.split(r"(?<=[.!?”]) |\n", "\n".join([*RANT.paragraphs, *REPORT.paragraphs, story.TEXT]))
ODDITIES = [
    "!",
    "“",
    "…",
    "Said.",
    "You",
    "on",
    "WHY",
    "$",
    "I think",
    "according to",
    "?",
    "a\u00a0b  c",
    "\n",
]
MIXTURES = st.lists(st.sampled_from(SENTENCES + ODDITIES), min_size=15, max_size=40).map(" ".join)
TITLES = st.sampled_from(["", RANT.title, REPORT.title, "!", "You"])
PLAIN = "The ferry to the island now leaves from the north quay."


def reasons_if_it_weighed(label, text, title="", analysis="v1"):
    """What is said of a text when the model puts all its weight on one sign or lack."""
    [sign] = [each for each in (*SIGNS, *LACKS) if each.label == label]
    document = analyse(Article(text, title), analysis=analysis)
    attribution = Attribution(True, {}, {sign.features[0]: 1.0}, np.zeros(len(document.keys)))
    favoured = getattr(sign, "suggests", ["unreliable"])[0]
    side = Side(MANIFEST, Prose(document, english=True), attribution, favoured, 1)
    return [reason for reason in for_verdict(side) if reason["label"] == label]


def test_every_sign_weighs_through_features_that_exist():
    assert {name for sign in (*SIGNS, *LACKS) for name in sign.features} <= FEATURES.keys()


@pytest.mark.parametrize("analysis", ANALYSES)
@pytest.mark.parametrize(
    ("label", "text", "examples"),
    [
        ("Named speakers", "It is, Quill said. “It is not,” said Pell.", {"Quill said", "said Pell"}),
        ("Dates", "The quay closed on Monday. It was built in 1984.", {"on Monday", "in 1984"}),
        ("Figures", "Fares rose by 12% to pay for a $4.2 million quay.", {"12%", "$4.2 million"}),
        ("Loaded language", "This vile plan is the work of cowards.", {"vile", "cowards"}),
        ("Capitals", "They will NEVER tell us. It is ALWAYS the same.", {"NEVER", "ALWAYS"}),
        ("Exclamations", "They sold the quay! Nobody knew!", {"sold the quay!", "Nobody knew!"}),
        ("First person", "I think fares are high. We must stop them.", {"I think fares", "We must stop"}),
        ("Questions", "Who gains? Why now? And who pays?", {"Who gains?", "Why now?", "And who pays?"}),
    ],
)  # fmt: skip
def test_a_sign_that_is_there_is_shown_in_the_articles_own_words(analysis, label, text, examples):
    [reason] = reasons_if_it_weighed(label, f"{PLAIN}\n{text}", analysis=analysis)
    assert set(reason["examples"]) == examples
    assert all(f"“{example}”" in reason["text"] for example in examples)


@pytest.mark.parametrize("analysis", ANALYSES)
@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("Capitals", "GREAT HARBOUR (Wire) — Fares rose.\nUPDATE: See the vote LIVE on the AIDS bill."),
        ("Capitals", "QUILL: The fares are high.\nSTRONG: They are not.\nGOOD: They are fair."),
        ("Sensational words", "She is breaking off the relationship. Two destroyers took a shock."),
        ("Sensational words", "They sang Amazing Grace and then watched The Incredible Tide."),
        ("Loaded language", "The sick man was lying down when Barbara came. The town lies on a river."),
        ("Loaded language", "“This vile plan is the work of cowards,” she said."),
        ("Loaded language", "Her letter reads:\nThis vile plan is the work of cowards."),
        ("Swearing", "The arsenal was the subject of a damning report by Dick Vale."),
        ("First person", "We are glad of your tips, so write to our news team. We have a newsletter too."),
        ("First person", "I think fares are high, he said. We must stop them, she told the council."),
        ("Exclamations", "Our sale is now on! Get up to 60% off! Do not miss it! Come now!"),
        ("Exclamations", "What a mess this is! Sack them all! pic.example.com/a1 — Mira Pell (@mpell)"),
        ("Exclamations", "She works at Yahoo! and was on Jeopardy! in the spring."),
        ("Dates", "Sales on Black Friday were poor. It was on Saturday Night Tales."),
        ("Named speakers", "A friend of Quill said so. A cousin of Pell said so too."),
        ("No dates", "The quay closed in 1984."),
        ("No dates", "“It closes on May 3,” he said."),
        ("No dates", "It closed yesterday."),
        ("No quotations", "It is 'a waste of money', in her view."),
        ("No attribution", "The council announced the change."),
    ],
)  # fmt: skip
def test_what_only_looks_like_a_sign_is_no_reason(analysis, label, text):
    assert not reasons_if_it_weighed(label, f"{PLAIN}\n{text}\n{PLAIN}", analysis=analysis)


def test_a_label_in_a_headline_is_no_shouting():
    assert not reasons_if_it_weighed("Capitals in the headline", PLAIN, "LIVE UPDATE: Ferry vote TODAY")
    assert reasons_if_it_weighed("Capitals in the headline", PLAIN, "Ferry fares are INSANE")


@pytest.mark.parametrize("lack", LACKS, ids=lambda lack: lack.label)
def test_a_true_lack_is_given_without_examples(lack):
    [reason] = reasons_if_it_weighed(lack.label, PLAIN)
    assert (reason["text"], reason["examples"]) == (f"{lack.sentence}.", [])


@pytest.mark.parametrize("checker", [SHIPPED, RELEASED], ids=["shipped", "released"])
@given(MIXTURES, TITLES)
def test_all_that_is_shown_stands_in_the_article_and_takes_the_answers_side(checker, text, title):
    answer = checker.check(text=text, title=title)
    assume(answer["breakdown"])
    breakdown, favoured = answer["breakdown"], answer["lean"] or answer["verdict"]
    shown = [example for reason in breakdown["reasons"] for example in reason["examples"]]
    assert all(each in text or each in title for each in shown + [p["text"] for p in breakdown["passages"]])
    assert all(re.search(r"\w", example) and len(example) <= 50 for example in shown)
    assert all(passage["why"] for passage in breakdown["passages"])
    if favoured != "unsure":
        sign = 1 if favoured == breakdown["toward"] else -1
        assert all(sign * each["contribution"] > 0 for each in breakdown["reasons"] + breakdown["passages"])
    if answer["verdict"] == "unsure":
        for reason in breakdown["reasons"]:
            side = "against it|toward satire" if reason["contribution"] > 0 else "in its favour"
            assert re.search(side, reason["text"], re.IGNORECASE)


@given(MIXTURES, TITLES)
def test_the_breakdown_is_the_models_own_arithmetic(text, title):
    answer, bundle = SHIPPED.check(text=text, title=title), SHIPPED.bundle
    assume(answer["breakdown"])
    breakdown, probabilities = answer["breakdown"], answer["probabilities"]
    toward, against = breakdown["toward"], breakdown["against"]
    assert breakdown["exact"]
    assert breakdown["score"] == pytest.approx(log(probabilities[toward] / probabilities[against]), abs=1e-3)
    # The baseline comes from the biases alone, so nothing can hide in it.
    biases = np.hstack([bundle.scorers[each.name].arrays["bias"] for each in bundle.manifest.learners])
    bias = dict(zip(bundle.manifest.classes, bundle.meta.scores(biases), strict=True))
    assert breakdown["baseline"] == pytest.approx(bias[toward] - bias[against], abs=1e-3)
    total = breakdown["baseline"] + sum(group["contribution"] for group in breakdown["groups"])
    assert total == pytest.approx(breakdown["score"])
    for group in filter(lambda group: group["features"], breakdown["groups"]):
        assert group["contribution"] == pytest.approx(sum(each["contribution"] for each in group["features"]))


def test_the_learners_votes_are_their_calibrated_scores():
    bundle = SHIPPED.bundle
    scores = bundle.score_article(Article(**TIRADE)).learners
    votes = SHIPPED.check(**TIRADE)["breakdown"]["learners"]
    for learner, [own], vote in zip(bundle.manifest.learners, scores, votes, strict=True):
        calibration = bundle.parts[f"votes/{learner.name}"]
        odds = np.exp(own @ calibration["weights"] + calibration["bias"])
        assert list(vote["probabilities"].values()) == pytest.approx(odds / odds.sum(), abs=1e-5)


def test_a_warning_shows_words_whose_removal_weakens_it():
    breakdown, text = RELEASED.check(**TIRADE)["breakdown"], TIRADE["text"]
    [phrases] = [reason for reason in breakdown["reasons"] if reason["name"] == "word_choice"]
    assert all(reason["examples"] for reason in breakdown["reasons"])
    for example in phrases["examples"]:
        text = text.replace(example, "")
    assert RELEASED.check(text=text, title=RANT.title)["breakdown"]["score"] < breakdown["score"] - 0.2


def test_a_credit_or_an_embedded_post_is_no_passage():
    post = "Wake up and share this shocking truth with everyone you know @tapwatch https://tap.example/x!"
    answer = SHIPPED.check(text=f"{post}\nBy Odalys Fenwick, Marrowby Siren.\n{TIRADE['text']}")
    assert answer["breakdown"]["passages"]
    assert all(each["text"] in TIRADE["text"] for each in answer["breakdown"]["passages"])


def test_a_model_of_another_language_gives_no_reason_from_english_lists():
    scope = MANIFEST.scope.model_copy(update={"english": False})
    checker = Checker(Bundle(MANIFEST.model_copy(update={"scope": scope}), RELEASED.bundle.parts))
    breakdown = checker.check(**TIRADE)["breakdown"]
    assert {reason["name"] for reason in breakdown["reasons"]} == {"word_choice"}
    assert not any(sign.label in passage["why"] for passage in breakdown["passages"] for sign in SIGNS)


def test_an_estimate_claims_no_weight_for_single_phrases():
    breakdown = Checker.load(BUNDLES / "format-1-every-input").check(**TIRADE)["breakdown"]
    assert not breakdown["exact"]
    assert breakdown["reasons"] and breakdown["passages"]
    [wording] = [reason for reason in breakdown["reasons"] if reason["name"] == "word_choice"]
    sentences = analyse(Article(**TIRADE)).sentences()
    assert all(any(each.startswith(example) for each in sentences) for example in wording["examples"])


def doubt(reliable, unreliable, satire, gate=None):
    probabilities = {"reliable": reliable, "unreliable": unreliable, "satire": satire}
    scoring = Scoring(None, {}, {}, [], np.zeros(3), probabilities, 0)
    return Judgement("unsure", gate, scoring)


@pytest.mark.parametrize(
    ("judgement", "leaning", "words"),
    [
        (doubt(0.7, 0.25, 0.05), "reliable", "leans toward ordinary reporting"),
        (doubt(0.3, 0.65, 0.05), None, "too weak or too mixed"),
        (doubt(0.08, 0.5, 0.42), "unreliable", "This is not a warning"),
        (doubt(0.08, 0.32, 0.6), "satire", "This is not a warning"),
        (doubt(0.01, 0.98, 0.01, Gate.FACT_CHECK), None, "fact-check"),
    ],
)
def test_doubt_says_which_way_it_leans_but_gives_no_withheld_warning(judgement, leaning, words):
    assert lean(MANIFEST, judgement) == leaning
    assert summary(MANIFEST, judgement)["headline"] == "Can't tell"
    assert words in summary(MANIFEST, judgement)["detail"]


@pytest.mark.parametrize("gate", Gate)
def test_every_gate_has_its_words(gate):
    assert summary(MANIFEST, Judgement(gate.verdict, gate, None))["detail"].endswith(".")


def test_rates_and_limits_are_in_a_persons_words():
    assert list(map(frequency, (0.004, 0.052, 0.1, 0.21, 0.46, 0.97))) == [
        "fewer than 1 in 100",
        "about 5 in 100",
        "about 1 in 10",
        "about 1 in 5",
        "about 5 in 10",
        "nearly all",
    ]
    assert "about 100 words" in RELEASED.check(text=PLAIN)["summary"]["detail"]


@pytest.mark.parametrize("clean", [True, False])
@given(
    st.lists(st.sampled_from([*ODDITIES, "vile", "Monday", "Vale", "said"]), max_size=6).map(" ".join), TITLES
)
def test_a_model_of_very_short_texts_explains_any_scrap(clean, scrap, title):
    scope = MANIFEST.scope.model_copy(update={"min_words": 1, "genre": None})
    bundle = Bundle(MANIFEST.model_copy(update={"scope": scope, "clean": clean}), RELEASED.bundle.parts)
    for text in (f"{scrap} ferry", f"Said {scrap}"):
        assert Checker(bundle).check(text=text, title=title)["breakdown"]["exact"]
