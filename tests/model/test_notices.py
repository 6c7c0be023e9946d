import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.web_pages import BODY, H1, HEADLINE, PARAGRAPHS, TEXT, linked_data, page, story
from winnow.article import Article
from winnow.extraction import extract
from winnow.notices import find_notices
from winnow.notices.state_outlets import state_outlets
from winnow.page import Page

FIXTURE = Path(__file__).parents[1] / "fixtures" / "notices.jsonl"
EXAMPLES = [json.loads(line) for line in FIXTURE.read_text("utf-8").splitlines()]


def in_text(text, title="", url=None):
    return {notice["kind"]: notice["quote"] for notice in find_notices(Page(Article(text, title)), url)}


def on_page(html, url=None):
    return {notice["kind"]: notice["quote"] for notice in find_notices(extract(html, url), url)}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: (example["title"] or example["text"])[:30])
def test_a_text_gets_its_notice_with_its_own_words_and_a_report_gets_none(example):
    found = in_text(example["text"], example["title"])
    assert list(found) == ([example["kind"]] if example["kind"] else [])
    assert all(quote in f"{example['title']}\n{example['text']}" for quote in found.values())


def labelled(above="", below=""):
    return page(f"<article>{above}{H1}{below}<div>{BODY}</div></article>")


@pytest.mark.parametrize(
    ("html", "kind", "quote"),
    [
        (labelled("<span>Sponsored</span>"), "paid", "Sponsored"),
        (page(f"<article><div>Paid Post</div><header>{H1}</header>{BODY}</article>"), "paid", "Paid Post"),
        (
            labelled(below="<div class=sponsor>Paid for by <a href=/b>Tane Bank</a></div>"),
            "paid",
            "Paid for by Tane Bank",
        ),
        (labelled(below="<p class=byline>By Sponsored Content</p>"), "paid", "By Sponsored Content"),
        (
            story(head=linked_data(**{"@type": "AdvertiserContentArticle"})),
            "paid",
            "AdvertiserContentArticle",
        ),
        (
            story(head=linked_data(**{"@type": "Article", "sponsor": {"name": "Tane Bank"}})),
            "paid",
            "Tane Bank",
        ),
        (
            story("<aside><p>This article was paid for by Tane Bank of Marlby.</p></aside>"),
            "paid",
            "This article was paid for by Tane Bank of Marlby.",
        ),
        (
            story(head="<meta property=article:section content='Press Releases'>"),
            "press-release",
            "Press Releases",
        ),
        (story(head=linked_data(**{"@type": "SatiricalArticle"})), "declared-satire", "SatiricalArticle"),
        (labelled("<a href=/s>Satire</a>"), "declared-satire", "Satire"),
        (
            story(after="<footer>The Turnip is a satirical news site. Don't write in.</footer>"),
            "declared-satire",
            "The Turnip is a satirical news site.",
        ),
        (story(after="<footer>This site is satire.</footer>"), "declared-satire", "This site is satire."),
        (
            story(after="<div><small>© 2031. All articles on this website are fictional.</small></div>"),
            "declared-satire",
            "All articles on this website are fictional.",
        ),
        (page(H1 + BODY, title=f"{HEADLINE} | Satire"), "declared-satire", f"{HEADLINE} | Satire"),
        (labelled("<p>In partnership with Tane Bank</p>"), "paid", "In partnership with Tane Bank"),
        (story(after="<p>This is a paid advertisement.</p>"), "paid", "This is a paid advertisement."),
        (labelled("<p>Opinion</p>"), "opinion", "Opinion"),
    ],
)
def test_markup_declares_a_genre(html, kind, quote):
    assert {name: words.removeprefix("© 2031. ") for name, words in on_page(html).items()} == {kind: quote}


@pytest.mark.parametrize(
    "html",
    [
        page(f"<nav><a href=/s>Satire</a> <a href=/p>Press releases</a></nav>{H1}{BODY}"),
        labelled(
            "<div class=ad-slot>Sponsored</div><div class=newsletter>Sponsored by Tane Bank</div>",
            "<div id=ad_top><span>Sponsored content</span></div>",
        ),
        story("<div class=promo><h4>Sponsored content</h4><a href=/x>Ten kettles you must see</a></div>"),
        story(
            after="<aside><h3>Sponsored by Tane Bank</h3></aside><footer><a href=/p>Press "
            "releases</a></footer>"
        ),
        story(
            after="<div id=comments><p>Surely this article is satire. Nobody could be that slow.</p></div>"
        ),
        story(after="<footer>We may earn a commission on things that you buy through our links.</footer>"),
        story(
            after="<div class=author-bio><p>Kit Ames writes for The Turnip, which is a satirical "
            "magazine.</p></div>"
        ),
    ],
    ids=["a menu", "advert slots", "a promo", "a sidebar", "a comment", "affiliate links", "a biography"],
)
def test_what_is_said_of_other_things_on_the_page_is_no_notice(html):
    assert on_page(html) == {}


@pytest.mark.parametrize(
    ("url", "kind"),
    [
        ("https://courier.example/sponsored/flood-barrier", "paid"),
        ("https://courier.example/press-releases/flood-barrier", "press-release"),
        ("https://www.prnewswire.com/x", "press-release"),
        ("https://courier.example/satire/flood-barrier", "declared-satire"),
        ("https://www.rt.com/news/1", "state-controlled"),
        ("https://www.voanews.com/a/1", "state-controlled"),
        ("https://web.archive.org/web/2031/https://english.news.cn/a", "state-controlled"),
        ("https://courier.example/2016/03/04/flood-barrier", "old"),
        ("https://art.com/news/1", None),
        ("https://courier.example/news/satire-festival-opens", None),
    ],
)
def test_an_address_gives_a_notice(url, kind):
    assert list(in_text(TEXT, HEADLINE, url)) == ([kind] if kind else [])


def test_every_state_outlet_is_named_with_its_owner_and_source():
    for outlet in state_outlets():
        for domain in outlet.domains.split():
            [notice] = find_notices(Page(Article(TEXT)), f"https://{domain}/a")
            assert outlet.owner in notice["text"] and outlet.source.startswith("https://")


@pytest.mark.parametrize(("days", "kinds"), [(3, []), (360, []), (400, ["old"])])
def test_a_story_is_old_after_a_year(days, kinds):
    head = f"<meta property=article:published_time content={date.today() - timedelta(days)}>"
    assert list(on_page(story(head=head))) == kinds


def calling_itself(name):
    return page(f"<article>{H1}{BODY}</article>", title=f"{HEADLINE} - {name}")


@pytest.mark.parametrize(
    ("host", "name"),
    [
        ("bbc.com.co", "BBC News"),
        ("www.bbc-news24.com", "BBC News"),
        ("bbc.co.uk.stories.example", "BBC News"),
        ("cnn.com-latest.info", "CNN"),
        ("theguardlan.com", "The Guardian"),
        ("reutres.com", "Reuters"),
        ("xn--reutrs-6of.com", "Reuters"),
        ("spiegel.ltd", "DER SPIEGEL"),
        ("fox-news.in", "Fox News"),
    ],
)
def test_an_imitation_is_a_lookalike_only_if_the_page_uses_the_name(host, name):
    assert on_page(calling_itself(name), f"https://{host}/a") == {"lookalike": host}
    assert on_page(calling_itself("Marlby Courier"), f"https://{host}/a") == {}


@pytest.mark.parametrize(
    ("host", "name"),
    [
        ("www.bbc.co.uk", "BBC News"),
        ("www-bbc-com.translate.goog", "BBC News"),
        ("www.nytimes.com.ezproxy.marlby.edu", "The New York Times"),
        ("www-theguardian-com.cdn.ampproject.org", "The Guardian"),
        ("forbes.com.mx", "Forbes"),
        ("cnnbrasil.com.br", "CNN"),
        ("nbc15.com", "NBC News"),
        ("theindependent.com", "The Independent"),
        ("independentnews.com", "The Independent"),
        ("bbcgoodfood.com", "BBC"),
    ],
)
def test_editions_namesakes_and_relays_are_no_lookalikes(host, name):
    assert on_page(calling_itself(name), f"https://{host}/a") == {}


SCRAPS = st.sampled_from([*PARAGRAPHS, *(example["text"] for example in EXAMPLES), "İ" * 50, "“", "\n"])


@settings(max_examples=200)
@given(
    st.lists(SCRAPS | st.text(max_size=20), max_size=5).map(" ".join),
    st.text(max_size=20),
    st.sampled_from(["", "https://", "https://xn--", "https://bbc.", "http://[", "https://."]),
)
def test_any_text_at_any_address_gives_notices_that_quote_it(text, rest, start):
    for notice in find_notices(Page(Article(text)), start + rest):
        assert notice["quote"].lower() in f"{text}\n{start}{rest}".lower()
