import pytest

from support.web_pages import (
    FOOTER,
    FRONT_PAGES,
    H1,
    MENU,
    NEWS_HEAD,
    OTHER_PAGES,
    PARAGRAPHS,
    WALLS,
    each,
    page,
    story,
)
from winnow.extraction import dissect, extract
from winnow.gates.page import shipped_gate
from winnow.gates.page.signals import signals_of


@pytest.mark.parametrize("url", [None, "https://courier.example/", "https://courier.example/news/local"])
@pytest.mark.parametrize("name", FRONT_PAGES)
def test_front_pages_are_not_articles(name, url):
    body = f"{MENU}<main><h1>Marlby Courier</h1>{FRONT_PAGES[name]}</main>{FOOTER}"
    assert not extract(page(body, title="Marlby Courier: news, sport and opinion"), url).is_article


@pytest.mark.parametrize("name", WALLS)
def test_walls_are_not_articles(name):
    assert not extract(WALLS[name], "https://courier.example/news/council-delays-flood-vote").is_article


@pytest.mark.parametrize("name", OTHER_PAGES)
def test_other_kinds_of_page_are_not_articles(name):
    assert not extract(OTHER_PAGES[name]).is_article


def test_a_report_about_cookies_is_an_article():
    report = [
        "The privacy regulator fined a garden chain on Monday for setting cookies without consent.",
        "“We expect sites to ask before they use your personal data,” the commissioner said in a statement.",
        "The company said its cookies were at fault, and told customers: “We are sorry we let you down.”",
        "It was the third fine over cookie banners this year, and the largest the regulator had imposed.",
    ]
    html = page(
        f"<article><h1>Garden centres fined over cookies</h1>{each('<p>{}</p>', report)}</article>", NEWS_HEAD
    )
    assert extract(html).is_article


def test_an_essay_on_privacy_is_an_article():
    essay = [f"We should ask what this means for our privacy. {line}" for line in PARAGRAPHS[:2]] * 3
    assert extract(page(f"<article>{H1}{each('<p>{}</p>', essay)}</article>", NEWS_HEAD)).is_article


@pytest.mark.parametrize(
    "sentence",
    [
        "Members voted to continue the inquiry.",
        "To continue the work, the council will draw on an account set aside for floods.",
        "The plan would unlock the valley by giving it a member on the water board.",
    ],
)
def test_the_words_of_a_short_report_are_not_a_paywall(sentence):
    assert extract(story(f"<p>{sentence}</p>", NEWS_HEAD)).is_article


def test_a_whole_article_beside_a_plea_to_subscribe_is_an_article():
    rest = each("<p>Earlier: {}</p>")
    assert extract(story(rest, NEWS_HEAD, "<div>Subscribe to continue reading.</div>")).is_article


def test_a_short_article_on_a_site_with_subscribers_is_an_article():
    assert extract(story(head=NEWS_HEAD, after="<div>Already a subscriber? Sign in</div>")).is_article


def test_three_sentences_are_left_to_the_gate_on_length():
    assert extract(f"<article>{H1}{each('<p>{}</p>', PARAGRAPHS[:3])}</article>").is_article


@pytest.mark.parametrize("path", ["", "?p=12", "story.html", "community/flood-vote", "p/flood-vote"])
def test_an_article_is_one_at_any_address(path):
    assert extract(story(), f"https://courier.example/{path}").is_article


def test_the_shipped_weights_are_those_of_todays_signals():
    assert shipped_gate().weights.keys() == signals_of(*dissect(story(), None)).keys()
