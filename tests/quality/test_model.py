"""Floors just under the figures in the shipped model's card. `winnow-lab refit model` measures them all."""

import re

import pytest

from winnow.model.bundle import CARD, SHIPPED, Bundle
from winnow_lab.release import out_of_fold, report
from winnow_lab.release.training_set import assemble
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import load_recipe
from winnow_lab.training.trainer import train

AT_LEAST = {
    "AUC, unreliable against reliable": 0.957,
    "Unreliable articles caught at 2% false alarms": 0.66,
    "Reliable articles called `reliable`": 0.795,
    "Unreliable articles called `unreliable`": 0.525,
    "Satire called `satire`": 0.73,
    "Unreliable sites warned of": 0.8,
    "Satire sites named": 0.8,
    "Reliable sites cleared": 0.9,
    "How many times further the score moves without the highlighted passages than without random ones": 2.5,
    "Horne and Adalı's 2016 political news: AUC, fake against real": 0.96,
    "Horne and Adalı's 2016 political news: AUC, satire against the rest": 0.88,
    "Climate articles rated one by one by scientists: AUC, fake against real": 0.8,
    "Satire from before 2009: called `satire`": 0.45,
    "News in other languages skipped as `not-english`": 0.99,
}
AT_MOST = {
    "Reliable articles called `unreliable`": 0.013,
    "The same, right-leaning publishers": 0.03,
    "The same, publishers outside the US and UK": 0.015,
    "Unreliable articles called `reliable`": 0.068,
    "Reliable sites accused": 0.025,
    "Unreliable sites cleared": 0,
    "Other articles called `satire`": 0.009,
    "Articles skipped": 0.02,
    "Calibration error, with the three classes equally common": 0.036,
    "Verdicts that change with other quote marks": 0.002,
    "Verdicts that change with other line breaks": 0.006,
    "Verdicts that change with another Unicode form": 0.002,
    "Verdicts that change with a newsletter footer": 0.006,
    "Verdicts that reverse with no headline": 0.002,
    "Verdicts that reverse with parties and politicians swapped": 0.002,
    "Excerpts of 100 to about 220 words from reliable articles, called `unreliable`": 0.021,
    "Excerpts of 100 to about 220 words from reliable articles, called `satire`": 0.01,
    "`reliable` verdicts that become `unreliable` when a hoax is quoted": 0.002,
}


def by_name(figures):
    return {re.sub(r" \(of [\d,]+\)$", "", figure.name): figure for figure in figures}


@pytest.fixture(scope="module")
def corpus(data):
    return assemble(data)


@pytest.fixture(scope="module")
def shipped(data):
    sections = report.of_bundle(Bundle.load(), data, Jobs())
    return by_name(figure for figures in sections.values() for figure in figures)


@pytest.mark.parametrize("name", AT_LEAST)
def test_the_shipped_model_reaches(shipped, name):
    assert shipped[name].value >= AT_LEAST[name]


@pytest.mark.parametrize("name", AT_MOST)
def test_the_shipped_model_stays_under(shipped, name):
    assert shipped[name].value <= AT_MOST[name]


def test_the_card_states_what_the_bundle_does(shipped):
    card = (SHIPPED / CARD).read_text("utf-8")
    for figure in shipped.values():
        stated = re.search(rf"\| {re.escape(figure.name)} \| ([\d.]+)(%?)", card)
        assert float(stated[1]) / (100 if stated[2] else 1) == pytest.approx(
            figure.value, rel=0.02, abs=0.002
        )


@pytest.mark.refit
def test_the_recipe_still_trains_such_a_model(corpus):
    jobs = Jobs()
    training = train(corpus, load_recipe("default"), jobs=jobs)
    found = by_name(out_of_fold.training_articles(training))
    assert found["AUC, unreliable against reliable"].value >= 0.93
    assert found["The same, right-leaning publishers"].value <= 0.03
    assert found["The same, publishers outside the US and UK"].value <= 0.01
    ordinary = [figure.value for figure in out_of_fold.ordinary_news(training)]
    assert min(ordinary[::2]) >= 0.7 and max(ordinary[1::2]) <= 0.02
    assert out_of_fold.other_writing(training, corpus, jobs).value <= 0.02
