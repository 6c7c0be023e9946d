"""A verdict in plain words. The model sees style, not truth, and the words never claim more."""

from math import ceil

from winnow.explanation.lean import lean
from winnow.explanation.shape import Summary
from winnow.gates.rule import Gate
from winnow.judging import Judgement
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, UNSURE, Manifest

_WORDS = {
    UNRELIABLE: (
        "Written like unreliable sources",
        "The writing resembles that of sites with a poor record. That does not make it false.",
    ),
    SATIRE: ("Reads like satire", "The writing resembles spoof news. It may not be meant as fact."),
    RELIABLE: (
        "No warning signs in the writing",
        "It is written like ordinary reporting. Winnow has not checked whether what it says is true.",
    ),
    UNSURE: (
        "Can't tell",
        "The signs are too weak or too mixed to be sure. That is neither a warning nor an all-clear.",
    ),
    Gate.FACT_CHECK: (
        "Can't tell",
        "This reads like a fact-check. Those repeat the claims that they examine, which misleads Winnow.",
    ),
    Gate.TEXT_IN_DOUBT: (
        "Can't tell",
        "Winnow is not sure which text on this page is the story. Select the story and check that.",
    ),
    Gate.MOSTLY_QUOTED: (
        "Can't tell",
        "Nearly all of this is quotation, and Winnow judges only the writer's own words.",
    ),
    Gate.UNLIKE_NEWS: ("Can't tell", "This is not much like a news article, and Winnow knows only those."),
    Gate.WALL: (
        "The article isn't visible",
        "The page shows only a notice or the first lines. Check it again when the whole article is showing.",
    ),
    Gate.NOT_AN_ARTICLE: (
        "Not a news article",
        "Winnow judges one news article at a time, and this looks like something else.",
    ),
    Gate.TOO_SHORT: (
        "Too short to judge",
        "Winnow needs about {min_words} words to say anything about the writing.",
    ),
    Gate.NOT_ENGLISH: ("Not in English", "This model can only judge writing in English."),
}
_LEANS = {
    RELIABLE: "It leans toward ordinary reporting, but too little for an all-clear.",
    UNRELIABLE: (
        "It leans toward the style of unreliable sites, but so do some sound articles, columns above all. "
        "This is not a warning."
    ),
    SATIRE: "It leans toward the style of spoof news, but so do some true stories. This is not a warning.",
}


def summary(manifest: Manifest, judgement: Judgement) -> Summary:
    outcome = judgement.gate or judgement.verdict
    if outcome in manifest.classes and not manifest.judges_news:
        headline, detail = (
            f"Reads like “{outcome}”",
            "Of this model's classes, the writing is closest to this one.",
        )
    else:
        headline, detail = _WORDS[outcome]
        detail = detail.format(min_words=_round_figure(manifest.scope.min_words))
    if leaning := lean(manifest, judgement):
        detail = (
            _LEANS[leaning]
            if manifest.judges_news
            else f"It leans toward “{leaning}”, too little to be sure."
        )
    return {"headline": headline, "detail": detail, "track_record": _track_record(manifest, outcome)}


def _track_record(manifest: Manifest, verdict: str) -> str | None:
    if verdict not in (*manifest.classes, UNSURE):
        return None
    tests = (
        "In tests on sites it had never seen" if manifest.grouped else "In tests on sources it was trained on"
    )
    if not manifest.judges_news:
        others = [rates.get(verdict, 0) for name, rates in manifest.rates.items() if name != verdict]
        kind = "articles" if verdict == UNSURE else "articles of other classes"
        return f"{tests}, {frequency(sum(others) / len(others))} {kind} got this answer."
    if verdict == UNSURE:
        often = frequency(manifest.rates[RELIABLE].get(UNSURE, 0))
        return f"{tests}, {often} reliable articles got this answer too."
    wronged = UNRELIABLE if verdict == RELIABLE else RELIABLE
    often = frequency(manifest.rates[wronged].get(verdict, 0))
    return f"{tests}, {often} {wronged} articles wrongly got this answer."


def frequency(share: float) -> str:
    """As a person would say it, to stand before a plural."""
    if share < 0.01:
        return "fewer than 1 in 100"
    if share < 0.095:
        return f"about {round(100 * share)} in 100"
    if share < 0.28:
        return f"about 1 in {min(round(1 / share), 10)}"
    return f"about {round(10 * share)} in 10" if share < 0.95 else "nearly all"


def _round_figure(least: int) -> int:
    """Upward, so that a text of that length is enough."""
    return least if least < 10 else 10 * ceil(least / 10)
