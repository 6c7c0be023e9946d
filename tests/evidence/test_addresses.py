from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.provisional import urls

from winnow_evidence.addresses import address_key, host_of


@pytest.mark.parametrize(
    "variant",
    [
        "http://gazette.example/news/ferry.html?id=7",
        " HTTPS://WWW.Gazette.Example.:443/news//ferry.html?id=7#comments",
        "https://www2.gazette.example/news/%66erry.html?utm_source=x&id=7&fbclid=abc&ref=newsletter",
        "https://m.gazette.example/news/ferry.html?id=7&m=1#:~:text=pier",
        "https://amp.gazette.example/news/ferry.html?id=7",
        "https://gazette.example/amp/news/ferry.html?id=7",
        "https://gazette.example/news/ferry.html/amp/?id=7",
        "https://gazette.example/news/ferry.amp.html?id=7&outputType=amp",
        "https://gazette.example/news/ferry.html?amp&id=7",
        "https://www.google.co.uk/amp/s/www.gazette.example/news/ferry.html?id=7",
        "https://www-gazette-example.cdn.ampproject.org/v/s/gazette.example/news/ferry.html?id=7&amp_js_v=0.1",
        "https://someone@gazette.example/news/ferry.html?id=7",
    ],
)
def test_variants_share_a_key(variant):
    assert address_key(variant) == "gazette.example/news/ferry.html?id=7"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("gazette.example/story?id=1", "gazette.example/story?id=2"),
        ("gazette.example/story?id=%E9", "gazette.example/story?id=%E8"),
        ("gazette.example/story?ref=51", "gazette.example/story?ref=52"),
        ("gazette.example/?m=202601", "gazette.example/"),
        ("gazette.example/#/story/1", "gazette.example/#/story/2"),
        ("gazette.example/aB3", "gazette.example/Ab3"),
        ("gazette.example/a%2Fb", "gazette.example/a/b"),
        ("gazette.example/amp", "gazette.example/"),
        ("gazette.example/guitar-amp", "gazette.example/guitar"),
        ("gazette.example:8080/a", "gazette.example/a"),
        ("sport.gazette.example/a", "gazette.example/a"),
        ("amp.blogspot.com/a", "m.blogspot.com/a"),
        ("gazette.example@copycat.example/a", "gazette.example/a"),
        ("copycat.example\\@gazette.example/a", "gazette.example/a"),
        ("copycat.example/amp/s/gazette.example/a", "gazette.example/a"),
        ("google.copycat.example/amp/s/gazette.example/a", "gazette.example/a"),
        ("gаzette.example/a", "gazette.example/a"),
    ],
)
def test_different_articles_stay_apart(one, other):
    assert len({address_key(f"https://{one}"), address_key(f"https://{other}"), None}) == 3


@pytest.mark.parametrize(
    "url", ["", "ferry", "javascript:alert(1)", "file:///a", "http://", "http://a b/", "http://a:b/"]
)
def test_other_things_have_no_key(url):
    assert address_key(url) is None
    assert host_of(url) is None


def test_hosts_are_plain_ascii():
    assert host_of("https://en.m.Bücher.example/a") == "en.xn--bcher-kva.example"


@given(urls(), st.text())
def test_tracking_never_matters(url, campaign):
    url = url.partition("#")[0]
    tracked = f"{url}{'&' if '?' in url else '?'}utm_campaign={quote(campaign, safe='')}#top"
    assert address_key(tracked) == address_key(url)


@given(st.text(), st.text())
def test_an_id_always_matters(one, other):
    keys = [address_key(f"https://gazette.example/story?id={quote(id, safe='')}") for id in (one, other)]
    assert (keys[0] == keys[1]) == (one == other)


PIECES = [
    "/",
    "amp",
    ".",
    "www",
    "m",
    "?",
    "&",
    "=",
    "#",
    "%",
    "%2F",
    "index.html",
    "a",
    "é",
    ":",
    "@",
    "[",
    "]",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(st.characters(), max_size=2)).map("".join), st.booleans())
def test_any_text_gives_none_or_a_key_that_is_its_own_key(text, with_host):
    if key := address_key(f"https://{'gazette.example/' * with_host}{text}"):
        assert address_key(f"https://{key}") == key
