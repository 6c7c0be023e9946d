from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.published import BRIDGE, CHECKED_URL, LIBRARY, TURBINES, WATER, review
from winnow.article import Article
from winnow.errors import WinnowError
from winnow_evidence.factchecks.factcheck import CheckFilter

MARKET = """The Saturday market returns to Corn Street this weekend after a winter of repairs to the paving.
Thirty stallholders have signed up, selling cheese, bread, flowers and second-hand tools.
The council says that parking will be free until noon, and that buses will stop on Weir Road.
Traders hope the new canopy will keep shoppers coming when it rains.
"We have missed our regulars," said Tomas Keel, who has sold apples there for twenty years."""
RUMOUR = Article(
    "Insiders say that Marrowby's water board has been putting sedatives in the tap water for months.\n"
    "The aim, they claim, is to keep residents calm and obedient. Share this before it is deleted.",
    "They are drugging Marrowby's water",
)


def found(checks, article, url=None):
    return [(match.kind, match.claim) for match in checks.for_page(url, article).matches]


def test_a_retold_claim_shows_its_check_beside_the_sentence(loaded):
    (match,) = loaded.for_page("https://elsewhere.example/a", RUMOUR).matches
    assert match.model_dump(exclude={"id"}) == {
        "kind": "similar",
        "stance": "repeats",
        "finding": "false",
        "flag": None,
        "sure": True,
        "sentence": RUMOUR.text.splitlines()[0],
        "claim": WATER,
        "rating": "Pure invention",
        "checker": "Plumbline",
        "claimant": "Viral post",
        "title": None,
        "date": "2026-03-14",
        "url": "https://plumbline.example/checks/the-marrowby-water-board",
    }


def test_a_headline_is_enough(loaded):
    headline = "Shock! Mayor Farrant sells Kestrel Bridge to casino firm for £1"
    (match,) = loaded.for_page(None, Article("", headline)).matches
    assert (match.claim, match.sentence) == (BRIDGE, headline)


@pytest.mark.parametrize(
    "article",
    [
        Article(MARKET, "Market returns to Corn Street"),
        Article("Engineers will repaint its railings over six weeks.", "Kestrel Bridge to close at night"),
        Article("She thanked the nurses for their patience.", "Mayor Odile Farrant opens new hospital wing"),
        Article("", ""),
    ],
)
def test_sharing_a_name_or_nothing_is_no_match(loaded, article):
    assert found(loaded, article) == []


def test_a_claim_deep_in_a_long_page_is_found(loaded):
    updates = [
        f"{line} Update {n} follows shortly from the square."
        for n in range(200)
        for line in MARKET.split("\n")
    ]
    updates.insert(700, f"One visitor insisted: {TURBINES}")
    assert found(loaded, Article("\n".join(updates), "Market day, live")) == [("similar", TURBINES)]


@pytest.mark.parametrize(
    "url", [CHECKED_URL, "http://m.daily-alarm.example/2026/03/tap-water/amp?fbclid=1#top"]
)
def test_a_cited_address_needs_no_text(loaded, url):
    assert found(loaded, Article(""), url) == [("address", WATER)]
    assert found(loaded, Article(""), CHECKED_URL + "-safe") == []


def test_a_check_found_both_ways_is_shown_once(loaded):
    (match,) = loaded.for_page(CHECKED_URL, RUMOUR).matches
    assert (match.kind, match.sentence) == ("address", RUMOUR.text.splitlines()[0])


def test_in_other_languages_only_the_very_words_match(checks, save):
    claim = "El alcalde de Valdeluz vendió el puente romano a una empresa extranjera de casinos."
    checks.import_files([save(review(claim))])
    news = (
        "El alcalde de Valdeluz visitó una empresa extranjera de quesos que abrirá junto al puente romano.\n"
        "Los vecinos esperan que la fábrica traiga trabajo a la comarca durante los próximos años."
    )
    assert found(checks, Article(news, "El alcalde de Valdeluz recibe a una empresa extranjera")) == []
    assert found(checks, Article(f"{news}\n{claim}")) == [("similar", claim)]


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("pupils charged money for taking out books?", LIBRARY),
        ("So many dead birds #SallowMoor #WindTurbines https://t.example/x", TURBINES),
    ],
)
def test_search_goes_by_meaning_and_reads_hashtags(loaded, text, claim):
    first, *others = loaded.search(text).matches
    assert first.claim == claim
    assert first.kind != "distant"
    assert [match.kind for match in others] == ["distant"] * 3


def test_too_long_a_search_is_refused(loaded):
    with pytest.raises(WinnowError, match="one claim at a time"):
        loaded.search("word " * 3000)


@pytest.mark.parametrize(
    "text", ["x" * 900_000, "\ud800\0 the of " * 500, "#" + "aB" * 4000, "the", "…"], ids=len
)
def test_odd_text_matches_nothing(loaded, text):
    assert found(loaded, Article(text, text[:5000]), text) == []
    assert all(match.kind == "distant" for match in loaded.search(text[:9000]).matches)


@settings(max_examples=20)
@given(st.text(), st.text())
def test_the_sentence_is_always_the_pages_own(loaded, before, after):
    article = Article(f"{before}\n{MARKET}\n{BRIDGE}\n{MARKET}\n{after}")
    assert [match.sentence for match in loaded.for_page(None, article).matches] == [BRIDGE]


def test_threads_get_the_same_answers(loaded):
    articles = [RUMOUR, Article(MARKET), Article(BRIDGE)] * 4
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda article: loaded.for_page(None, article), articles))
    assert together == [loaded.for_page(None, article) for article in articles]


def test_a_search_can_be_narrowed_by_date_and_checker(checks, save):
    older = review(
        BRIDGE, url="https://yardstick.example/b", author="The Yardstick", datePublished="2024-05-01"
    )
    checks.import_files([save([review(BRIDGE), older])])

    def checkers(**wanted):
        return {match.checker for match in checks.search(BRIDGE, CheckFilter(**wanted)).matches}

    assert checkers() == set(checks.status()["checkers"]) == {"Plumbline", "The Yardstick"}
    assert checkers(since="2026-03-14") == {"Plumbline"}
    assert checkers(until="2024-05-01") == checkers(checker="yardstick") == {"The Yardstick"}
    assert checkers(since="2030-01-01") == set()


def test_a_checker_is_found_in_any_case_and_script(checks, save):
    checks.import_files([save([review(BRIDGE, author="Отвес")])])
    [match] = checks.search(BRIDGE, CheckFilter(checker="отвес")).matches
    assert match.checker == "Отвес"


def test_an_archived_copy_counts_as_the_cited_page(checks, save):
    archived = f"https://archive.today/2026.03.01/{CHECKED_URL}"
    checks.import_files([save([review(WATER, appearance=archived)])])
    for url in (CHECKED_URL, archived, f"https://web.archive.org/web/2026/{CHECKED_URL}"):
        assert found(checks, Article(""), url) == [("address", WATER)]
