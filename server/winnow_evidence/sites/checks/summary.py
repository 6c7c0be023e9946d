"""A site's verdict in plain words."""

from collections.abc import Mapping

from winnow.explanation.shape import Summary
from winnow.explanation.summary import frequency
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, UNSURE
from winnow.model.sites import FEWEST_ARTICLES
from winnow_evidence.sites.checks.answers import Obstacle

_VERDICTS = {
    UNRELIABLE: (
        "This site writes like unreliable sources",
        "resembles that of sites with a poor record. That does not make any one of them false.",
    ),
    SATIRE: ("This site reads like satire", "resembles spoof news. They may not be meant as fact."),
    RELIABLE: (
        "No warning signs on this site",
        "is that of ordinary reporting. Winnow has not checked whether what they say is true.",
    ),
    UNSURE: (
        "Can't tell about this site",
        "is too mixed to be sure. That is neither a warning nor an all-clear.",
    ),
}
_OBSTACLES: dict[Obstacle, tuple[str, str]] = {
    "platform": (
        "Anyone can publish here",
        "{site} carries many authors, and one says nothing of another. Check an author's own page instead.",
    ),
    "aggregator": (
        "This site collects others' stories",
        "{site} mostly passes on other outlets' articles. Check the outlet that wrote the story.",
    ),
    "robots": (
        "This site turns programs away",
        "The robots.txt of {site} forbids reading its articles. Check it from your browser instead.",
    ),
    "blocked": (
        "This site won't let Winnow read it",
        "{site} refuses visitors without cookies or scripts. Sound sites do that too.",
    ),
    "unreachable": (
        "This site could not be read",
        "The pages of {site} failed, took too long or led to another site.",
    ),
    "walls": (
        "This site's articles are behind a wall",
        "{site} shows little without a subscription or cookies. Sound sites do that too.",
    ),
    "not-english": ("This site is not in English", "This model can only judge writing in English."),
    "too-few": (
        "Too few articles to judge this site",
        "A verdict needs {fewest} different news articles, and Winnow found {count} on {site}.",
    ),
}


def verdict_summary(site: str, verdict: str, count: int, rates: Mapping[str, Mapping[str, float]]) -> Summary:
    headline, finding = _VERDICTS[verdict]
    wronged = UNRELIABLE if verdict == RELIABLE else RELIABLE
    often = frequency(rates[wronged].get(verdict, 0))
    got = "got this answer too" if verdict == UNSURE else "wrongly got this answer"
    return Summary(
        headline=headline,
        detail=f"Winnow read {count} articles of {site}. Taken together, their writing {finding}",
        track_record=f"In tests on sites it had never seen, {often} {wronged} sites {got}.",
    )


def obstacle_summary(site: str, obstacle: Obstacle, count: int) -> Summary:
    headline, detail = _OBSTACLES[obstacle]
    detail = detail.format(site=site, count=count, fewest=FEWEST_ARTICLES)
    return Summary(headline=headline, detail=detail, track_record=None)
