import re
from concurrent.futures import ThreadPoolExecutor
from html import escape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from support.web_pages import BODY, FRONT_PAGES, H1, LAYOUTS, PARAGRAPHS, TEXT, WALLS, each, page, story
from winnow import limits
from winnow.errors import WinnowError
from winnow.extraction import extract

TAGS = (
    "html head body title h1 h2 h4 p div article a ul li table tr td pre blockquote svg template br x:y "
    "span q "
    "figure aside footer header button time img"
)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=30)
CUES = ["Reply", "2 days ago", "Kit Ames", "3 comments", "More stories", "Subscribe now", "And then…", "\n\n"]
SOUP = st.lists(
    st.one_of(
        st.builds(
            "<{}{} {}>".format,
            st.sampled_from(["", "/"]),
            st.sampled_from(TAGS.split()),
            st.sampled_from(
                [
                    "",
                    "hidden",
                    "class=comments",
                    "class=entry-content",
                    "class=promo",
                    "class=tweet",
                    "class=standfirst",
                    "href=/x",
                    "{a}=b",
                    "\x01=1",
                ]
            ),
        ),
        st.sampled_from([*PARAGRAPHS, *CUES, "&#1;", "&#xd800;", "\0", "<!--", "<?xml encoding='utf-16'?>"]),
        ANY_TEXT,
    ),
    max_size=60,
).map("".join)
LINK = "<p><a href=/ferry>Ferry crews vote to strike</a></p>"


@settings(max_examples=500)
@given(SOUP, st.none() | ANY_TEXT | ANY_TEXT.map("https://{}".format))
@example("", None)
@example(" \n", "")
def test_any_markup_gives_clean_lines(html, url):
    found = extract(html, url)
    lines = found.article.text.split("\n") if found.article.text else []
    assert all(line and line == " ".join(line.split()) for line in lines)
    assert lines or not found.is_article
    f"{found.article.title}{found.article.text}{found.canonical}".encode()  # No lone surrogate survives.


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1), st.sampled_from(["", LINK]))
def test_escaped_text_comes_back_as_it_was_written(word, link):
    line = f"The sign on the door of the council chamber read {word} that night."
    found = extract(story(f"<p>{escape(line)}</p>{link}")).article.text.split("\n")
    assert found == [*PARAGRAPHS[:3], line, *PARAGRAPHS[3:]]


@given(st.lists(st.sampled_from(["div", "section", "main", "article", "span", "font", "x-y"]), max_size=12))
def test_wrappers_change_nothing(tags):
    body = each("<{}>", tags) + BODY + each("</{}>", reversed(tags))
    assert extract(page(H1 + body)).article.text == TEXT


@pytest.mark.parametrize("link", ["", LINK], ids=["plain", "with a link"])
@pytest.mark.parametrize(
    "oddity",
    [
        "<p>" + "a" * 1_000_000,
        "<p>a\0b \ud800 &#0;&#1;\x0b\uffff</p>",
        "<b>" * 2000 + "x" + "</b>" * 2000,
        "<ul><li>" * 900 + "x" + "</li></ul>" * 900,
        "<blockquote>" * 2000 + "x" + "</blockquote>" * 2000,
        f"<img src='data:{'A' * 200_000}'>",
        "<p>" + "<a href=/x>x</a> " * 20_000,
    ],
    ids=[
        "long word",
        "illegal characters",
        "deep inline",
        "deep lists",
        "deep quotes",
        "long attribute",
        "links",
    ],
)
def test_an_oddity_does_not_cost_the_story(oddity, link):
    lines = extract(story(oddity + link)).article.text.split("\n")
    assert [line for line in lines if line in PARAGRAPHS] == PARAGRAPHS


def test_a_live_blog_is_read_whole():
    entries = each(f"<article><h2>Update {{}}</h2>{BODY}{LINK}</article>", range(300))
    text = extract(page(f"<main>{H1}{entries}</main>")).article.text
    assert len(re.findall(PARAGRAPHS[0], text)) == 300


@pytest.mark.parametrize(
    ("html", "code", "limit"),
    [
        ("<div>" * 100_000, "too-deep", limits.MAX_PAGE_DEPTH),
        ("x" * (limits.MAX_PAGE_CHARS + 1), "too-large", limits.MAX_PAGE_CHARS),
        ("<br>" * (limits.MAX_PAGE_TAGS + 1), "too-large", limits.MAX_PAGE_TAGS),
        (f"<p {each('a{}=1 ', range(100_000))}>", "too-large", limits.MAX_TAG_ATTRIBUTES),
        (f"""<p {each('a{}=">" ', range(100_000))}>""", "too-large", limits.MAX_TAG_ATTRIBUTES),
    ],
    ids=["depth", "size", "tags", "attributes", "attributes that look like a tag's end"],
)
def test_a_page_past_a_limit_is_refused_with_that_limit(html, code, limit):
    with pytest.raises(WinnowError, match=f"{limit:,}") as refusal:
        extract(html)
    assert refusal.value.code == code


def test_comparisons_in_a_large_script_are_not_tags():
    script = f"<script>{'a<b; ' * (limits.MAX_PAGE_TAGS + 1)}</script>"
    assert extract(story(head=script)).article.text == TEXT


def test_threads_get_the_same_answers():
    pages = [*LAYOUTS.values(), *WALLS.values(), *FRONT_PAGES.values(), story(LINK)] * 10
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(extract, pages)) == list(map(extract, pages))
