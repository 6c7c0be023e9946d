"""The story is the text that belongs to the headline, however much else the page holds."""

import pytest

import winnow
from support.crowded_pages import LISTS, OFFERS, RANTS, SETTINGS, SPLITS, crowded, items
from support.web_pages import BODY, H1, NEWS_HEAD, PARAGRAPHS, TEASERS, TEXT, each, page, story, teasers
from winnow.extraction import extract

SHORT = PARAGRAPHS[:4]


def lines(html):
    return extract(html).article.text.split("\n")


@pytest.mark.parametrize("name", LISTS)
def test_a_list_of_other_things_neither_replaces_nor_joins_the_story(name):
    item, holder = LISTS[name]
    for setting in SETTINGS.values():
        for count in (3, 40):
            found = extract(crowded(setting, SHORT, after=items(item, count, holder)))
            assert found.article.text.split("\n") == SHORT, (setting, count)
            assert not found.in_doubt


@pytest.mark.parametrize(
    "name", [name for name, (_, holder) in LISTS.items() if "repl" not in name and holder != "{}"]
)
@pytest.mark.parametrize("where", ["before", "inside"])
def test_nor_does_one_above_or_inside_it(name, where):
    item, holder = LISTS[name]
    assert lines(crowded(SETTINGS["plain"], **{where: items(item, 40, holder)})) == PARAGRAPHS


@pytest.mark.parametrize(
    "name", ["replies with a time", "teasers in a list", "teasers as articles", "a table"]
)
def test_an_outweighed_story_is_still_an_article(name):
    item, holder = LISTS[name]
    assert extract(crowded(SETTINGS["plain"], SHORT, after=items(item, 60, holder))).is_article


@pytest.mark.parametrize("name", OFFERS)
def test_an_offer_is_left_out_and_is_no_wall_if_the_story_goes_on(name):
    for setting in SETTINGS.values():
        found = extract(crowded(setting, inside=OFFERS[name]))
        assert found.article.text == TEXT
        assert found.is_article


@pytest.mark.parametrize("name", SPLITS)
@pytest.mark.parametrize("cut", [2, 4])
def test_a_split_or_swallowed_story_stays_whole(name, cut):
    assert lines(crowded(SPLITS[name], cut=cut)) == PARAGRAPHS


RANT = each("<p>{}</p>", RANTS * 6)


@pytest.mark.parametrize(
    "html",
    [
        f"<article>{H1}{BODY}<div hidden>{RANT}</div></article>",
        f"<main><div><h2>Our pick</h2>{RANT}</div><div>{H1}{BODY}</div></main>",
        f"<main><article>{H1}{BODY}</article><article><h1>They lie</h1>{RANT}</article></main>",
    ],
    ids=["hidden", "before the headline", "the next story"],
)
def test_longer_prose_that_cannot_be_the_story_is_left_out(html):
    assert lines(page(html)) == PARAGRAPHS


def test_longer_prose_of_no_known_kind_puts_the_text_in_doubt():
    assert extract(page(f"<main>{H1}<div>{BODY}</div><div class=y>{RANT}</div></main>")).in_doubt


def test_a_second_opinion_brings_back_a_part_that_winnow_would_leave():
    rest = f"<h2>What comes next</h2>{each('<p class=k>{}</p>', PARAGRAPHS[5:])}"
    html = page(f"<div>{H1}<div>{each('<p>{}</p>', PARAGRAPHS[:5])}</div><section>{rest}</section></div>")
    assert lines(html) == [*PARAGRAPHS[:5], "What comes next", *PARAGRAPHS[5:]]


@pytest.mark.parametrize(
    "section",
    [
        "<section><h2>{title}</h2><p>{lead}</p><p>{lead}</p></section>",
        "<div><h2><a href=https://maker.example/{n}>{title}</a></h2><p>{lead}</p><p>{lead}</p></div>",
        "<div><p>{lead}</p><p>{lead}</p><div>Advertisement</div></div>",
        "<div><b>Farrant</b><p>{lead}</p></div><div><b>Courier</b><p>{lead}</p></div>",
        "<p><a href=/{n}>{title}</a></p><p>{lead}</p><p>{lead}</p>",
        "<p><b>Ward {n}</b></p><p>{lead} {lead}</p>",
    ],
    ids=[
        "sections",
        "a listicle",
        "parts between adverts",
        "an interview",
        "links between paragraphs",
        "bold subheadings",
    ],
)
def test_a_storys_own_like_parts_are_kept(section):
    found = extract(page(f"<article>{H1}{BODY}{teasers(section)}</article>"), "https://courier.example/a")
    assert [found.article.text.count(lead) for _, lead in TEASERS] == [2] * len(TEASERS)


def test_a_live_blogs_timed_entries_are_its_story():
    entries = each("<div><time>10:15</time><p>{}</p></div>")
    assert set(PARAGRAPHS) <= set(lines(f"<h1>Flood vote live: council meets</h1>{entries}"))


def test_a_report_on_subscriptions_is_no_offer():
    sentence = "Members get free access to the pool, the council said, and you can subscribe by the month."
    assert sentence in lines(story(f"<p>{sentence}</p>"))


def test_a_story_indented_as_a_quotation_is_the_writers_own():
    assert extract(page(f"{H1}<blockquote>{BODY}</blockquote>")).article.text == TEXT


def test_embedded_posts_are_judged_as_quotations():
    embedded = winnow.check(html=story(each("<blockquote class=twitter-tweet><p>{}</p></blockquote>", RANTS)))
    quoted = winnow.check(html=story(each("<p>“{}”</p>", RANTS)))
    assert embedded["probabilities"] == quoted["probabilities"]


@pytest.mark.parametrize(
    "html",
    [
        crowded(SETTINGS["plain"], SHORT, after=items("<div><p>{rant}</p></div>", 30, "<div>{}</div>")),
        page(
            f"<article>{H1}<video></video>{items(LISTS['replies with a time'][0], 30)}</article>", NEWS_HEAD
        ),
    ],
    ids=["replies with no marker", "replies under a video"],
)
def test_a_text_that_may_be_replies_gets_no_warning(html):
    assert extract(html).in_doubt
    assert winnow.check(html=html)["verdict"] in ("unsure", "skipped")


@pytest.mark.parametrize(
    "item", ["Björksta Vimle Sofa 3-seat Gunnared £{n}99", '{{"sku": "B0CX{n}", "painterId": "Dossier"}}']
)
def test_an_english_shop_page_is_not_an_article_whatever_its_goods_are_called(item):
    goods = items(f"<li>{item}<button>Add to cart</button></li>", 30, "<ul>{}</ul>")
    assert winnow.check(html=page(f"<h1>Sofas</h1>{goods}", title="Sofas"))["reason"] == "not-an-article"


def test_a_foreign_page_that_is_no_article_is_still_foreign():
    blurb = "Découvrez tous nos canapés, avec un large choix en stock et au prix le plus juste de la ville."
    assert (
        winnow.check(html=page(f"<h1>Canapés</h1><p>{blurb}</p><p>{blurb}</p>", title="Canapés"))["reason"]
        == "not-english"
    )
