import pytest

from support.web_pages import BODY, H1, HEADLINE, LAYOUTS, PARAGRAPHS, TEXT, page, story, teasers
from winnow.article import Article
from winnow.extraction import extract

SENTENCE = "The clerk said that the minutes would be published within a week."


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_article(layout):
    found = extract(LAYOUTS[layout])
    assert found.article == Article(TEXT, HEADLINE)
    assert found.is_article


@pytest.mark.parametrize(
    "interruption",
    [
        f"<figure><img src=x><figcaption>{SENTENCE}</figcaption></figure>",
        f"<div class='wp-caption'><p>{SENTENCE}</p></div>",
        f"<aside><p>{SENTENCE}</p></aside>",
        f"<div class='NewsletterBox_wrap__x1'><p>{SENTENCE}</p></div>",
        f"<p hidden>{SENTENCE}</p><p style='display: none'>{SENTENCE}</p>",
        f"<script>say('{SENTENCE}')</script><style>/* {SENTENCE} */</style>",
        f"<svg><text>{SENTENCE}</text></svg>",
        f"<template><p>{SENTENCE}</p></template><!-- {SENTENCE} --><textarea>{SENTENCE}</textarea>",
        "<p><b>Read more:</b> <a href=/ferry>Ferry crews vote to strike over winter rota</a></p>",
        "<p><a href=/ferry>Ferry crews vote to strike over winter rota</a></p>",
        f"<ul>{teasers('<li><a href=/{n}>{title}</a></li>')}</ul>",
        "<table><tr><th>Year</th><th>Cost</th></tr><tr><td>2029</td><td>4m</td></tr></table>",
        f"<div class=x4><img src=x><div>{SENTENCE}</div></div>",
        f"<blockquote>{PARAGRAPHS[3]}</blockquote>",
        "<div>Advertisement</div><p>Photo: Ines Varga</p>",
    ],
)
def test_what_interrupts_a_story_is_left_out(interruption):
    assert extract(story(interruption)).article.text == TEXT


@pytest.mark.parametrize("related", ["", "<p><a href=/ferry>Ferry crews vote to strike</a></p>"])
@pytest.mark.parametrize(
    ("markup", "lines"),
    [
        ("<h2>What comes next</h2>", ["What comes next"]),
        ("<ul><li>Steel</li><li>Soft <em>clay</em></li></ul>", ["Steel", "Soft clay"]),
        (f"<blockquote><p>{SENTENCE}</p></blockquote>", [f"“{SENTENCE}”"]),
        (f"<blockquote>{SENTENCE}</blockquote>Nobody objected.", [f"“{SENTENCE}”", "Nobody objected."]),
        (f"<blockquote>“{SENTENCE}”</blockquote>", [f"“{SENTENCE}”"]),
        (
            f"<div class=tweet-embed><p>{SENTENCE}</p>— Kit Ames (@kit) <a href=//x.example/1>4 "
            f"March</a></div>",
            [f"“{SENTENCE}”", "“— Kit Ames (@kit) 4 March”"],
        ),
        ("<p>She called it <q>a shambles</q>.</p>", ["She called it “a shambles”."]),
        ("<p><span>It passed.</span><span>Nobody objected.</span></p>", ["It passed.", "Nobody objected."]),
        ("<p>It passed.\n\nNobody objected.</p>", ["It passed.", "Nobody objected."]),
        ("It passed<aside>Ferry news</aside>Nobody objected.", ["It passed", "Nobody objected."]),
        ("<p><span>T</span>he <a href=/r>report</a> was\n  <i>late</i>.</p>", ["The report was late."]),
        ("<p>She wrote: <a href=/r>no</a>.</p>", ["She wrote: no."]),
        (
            "<p>Costs &lt;b&gt; R&amp;D &amp;amp; caf&eacute;s&nbsp;rose.</p>",
            ["Costs <b> R&D &amp; cafés rose."],
        ),
        ("<p>An extra<wbr>ordinary <embed src=x>meeting.</p>", ["An extraordinary meeting."]),
        ("<p>It met on <time>Tuesday</time> night.</p>", ["It met on Tuesday night."]),
        ("<p>Ask <x-name>Odile</x-name> first.</p>", ["Ask Odile first."]),
    ],
)
def test_the_storys_own_parts_are_kept_one_to_a_line(markup, lines, related):
    found = extract(story(markup + related))
    assert found.article.text.split("\n") == [*PARAGRAPHS[:3], *lines, *PARAGRAPHS[3:]]


@pytest.mark.parametrize(
    ("title", "headline"),
    [
        (f"{HEADLINE} | Marlby Courier", HEADLINE),
        (f"{HEADLINE} - News - Marlby Courier", HEADLINE),
        (f"Marlby Courier » {HEADLINE}", HEADLINE),
        (f"{HEADLINE} – courier.example", HEADLINE),
        (
            "The barrier is late - and nobody knows why | Courier",
            "The barrier is late - and nobody knows why",
        ),
        (
            "Vote delayed - but the flood barrier may yet be built",
            "Vote delayed - but the flood barrier may yet be built",
        ),
    ],
)
def test_a_title_loses_the_sites_name(title, headline):
    assert extract(page(BODY, title=title)).article.title == headline


def test_a_site_name_longer_than_the_headline_is_known_by_its_declaration():
    site = "The Marlby and Tane Valley Courier"
    html = page(
        f"<h1>{site}</h1>{BODY}", f"<meta property=og:site_name content='{site}'>", f"Vote off - {site}"
    )
    assert extract(html).article.title == "Vote off"


@pytest.mark.parametrize("heading", [H1, f"<h2>{HEADLINE}</h2>", H1.replace("on flood", "on<br>flood")])
def test_the_masthead_is_not_the_headline(heading):
    html = page(f"<header><h1>News from Marlby and beyond</h1></header><div>{heading}{BODY}</div>")
    assert extract(html).article == Article(TEXT, HEADLINE)


def test_the_headline_that_readers_see_wins_over_one_for_search_engines():
    assert extract(page(H1 + BODY, title="Flood latest | Courier")).article.title == HEADLINE


def test_a_repeated_headline_is_not_part_of_the_text():
    assert extract(page(f"{H1}<div><p>{HEADLINE.upper()}</p>{BODY}</div>")).article.text == TEXT
