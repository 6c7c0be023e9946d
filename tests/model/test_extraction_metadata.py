import pytest

from support.web_pages import BODY, H1, HEADLINE, TEXT, linked_data, page, story
from winnow.extraction import extract

ADDRESS = "https://courier.example/news/flood-barrier"


def news(**facts):
    return linked_data(**{"@graph": [{"@type": "WebSite"}, {"@type": ["NewsArticle"], **facts}]})


@pytest.mark.parametrize(
    ("html", "url"),
    [
        (story(head=news(datePublished="2031-03-04T23:30:00-05:00")), None),
        (story(head='<meta property="article:published_time" content="2031-03-04">'), None),
        (story(head='<meta name="DC.date" content="Tue, 4 Mar 2031 09:00:00 GMT">'), None),
        (story(head=news(datePublished="2031-13-45") + '<meta name="pubdate" content="20310304">'), None),
        (story(head=news(datePublished="2031-03-05T02:00Z")), "https://courier.example/2031/03/04/flood"),
        (story(), "https://courier.example/news/2031/mar/04/flood-barrier"),
        (page(f'{H1}<time datetime="2031-03-04T09:00">Today</time>{BODY}'), None),
        (page(f"{H1}<p>By Ines Varga, March 4th, 2031</p>{BODY}"), None),
    ],
)
def test_the_date_is_found(html, url):
    assert extract(html, url).date == "2031-03-04"


def test_a_date_in_the_story_is_not_its_own():
    assert extract(story("<p>The flood came on 9 May 2029.</p>"), ADDRESS).date is None


@pytest.mark.parametrize(
    ("head", "canonical"),
    [
        (f'<link rel="canonical" href="{ADDRESS}">', ADDRESS),
        ('<link rel="Canonical" href=" /news/flood-barrier ">', ADDRESS),
        (f'<meta property="og:url" content="{ADDRESS}">', ADDRESS),
        ('<link rel="canonical" href="javascript:alert(1)">', None),
        ('<link rel="canonical" href="https://[broken">', None),
        ("", None),
    ],
)
def test_the_canonical_address_is_a_whole_web_address(head, canonical):
    assert extract(story(head=head), "https://courier.example/amp/1?from=feed").canonical == canonical


@pytest.mark.parametrize(
    ("html", "url"),
    [
        (story(head=linked_data(**{"@type": "OpinionNewsArticle"})), None),
        (story(head=news(articleSection=["Politics", "Op-Ed"])), None),
        (story(head='<meta property="article:section" content="Opinion">'), None),
        (story(head='<meta property="article:opinion" content="true">'), None),
        (story(), "https://courier.example/opinion/flood-barrier"),
        (page(f"<h1>Editorial: {HEADLINE}</h1>{BODY}"), None),
        (page(H1 + BODY, title=f"Opinion | {HEADLINE}"), None),
        (page(H1 + BODY, title=f"{HEADLINE} (opinion)"), None),
        (page(f"<article><a href=/opinion>Opinion</a>{H1}{BODY}</article>"), None),
    ],
)
def test_a_page_can_declare_itself_opinion(html, url):
    assert extract(html, url).opinion


@pytest.mark.parametrize(
    ("html", "url"),
    [
        (story(head='<meta property="article:opinion" content="false">'), ADDRESS),
        (story(), "https://courier.example/news/opinion-poll-backs-barrier"),
        (story(), f"{ADDRESS}/comment/"),
        (
            page(f"<h1>Opinion poll backs the flood barrier</h1>{BODY}", title="Opinion poll backs barrier"),
            None,
        ),
        (page(H1 + BODY, title=f"{HEADLINE} | Marlby Public Opinion"), None),
    ],
)
def test_a_mention_of_opinion_is_no_declaration(html, url):
    assert not extract(html, url).opinion


@pytest.mark.parametrize(
    "script", ["", "{broken", "null", "[" * 100_000, '{"@type": 3, "@graph": "x"}', "9" * 9999], ids=len
)
def test_bad_linked_data_is_ignored(script):
    found = extract(story(head=f'<script type="application/ld+json">{script}</script>'))
    assert found.article.text == TEXT
