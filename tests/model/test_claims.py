import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import story
from support.browsers.articles import RANT, REPORT
from winnow.article import Article
from winnow.claims import find_claims
from winnow.errors import WinnowError
from winnow.limits import MAX_ARTICLE_CHARS

CLAIM = "Rents in Tillmouth have risen by 40 percent since 2019"
FILLER = "Thank you all for coming. What a lovely evening it is. Nobody can be sure what the future holds."
PIECES = [*story.PARAGRAPHS, *RANT.paragraphs, "“", "”", "He said", "said", "\n", "'", "Dr.", ",", "\ud800"]


def texts(text, title=""):
    return [claim["text"] for claim in find_claims(Article(text, title))]


def test_a_specific_statement_is_found_among_chatter_and_chatter_is_no_claim():
    assert texts(f"{FILLER} {CLAIM}. {FILLER}") == [f"{CLAIM}."]
    assert texts(FILLER) == []


def test_a_report_gives_three_different_claims_best_first():
    claims = find_claims(Article("\n".join(REPORT.paragraphs), REPORT.title))
    assert len(claims) == 3
    assert sorted(claims, key=lambda claim: -claim["score"]) == claims
    assert "£4.2m" in claims[0]["text"]


def test_a_sentence_that_repeats_the_headline_is_given_once():
    assert len(texts(f"{CLAIM}, new figures show. {FILLER}", CLAIM)) == 1


@pytest.mark.parametrize(
    "sentence",
    [
        "They have risen by 40 percent since 2019, to a record of $900.",
        "That is 40 percent more than the town spent in 2019.",
        "The bill would cut spending by 40 percent by 2030.",
        "He cut the budget by 40 percent between 2019 and 2023.",
        "Have rents in Tillmouth risen by 40 percent since 2019?",
        "Related: Rents in Tillmouth have risen by 40 percent since 2019.",
    ],
)
def test_what_needs_the_rest_of_the_article_or_states_nothing_is_no_claim(sentence):
    assert texts(f"{FILLER}\n{sentence}") == []


@pytest.mark.parametrize(
    ("title", "text"),
    [
        (
            "Dunwick beat Calder 3-1",
            "Dunwick beat Calder 3-1 on Saturday to go second in the league. "
            "Rafe Pell scored twice in 12 minutes. The striker has 14 goals this season. "
            "Calder have lost 5 of 6 games.",
        ),
        (
            "Harrow Mills rises 4%",
            "Shares in Harrow Mills rose 4.2% to 312 pence on Tuesday. "
            "The main index closed 0.6% higher at 7,410 points. Mining stocks fell 1.1%. "
            "Futures were flat at 7,400.",
        ),
    ],
)
def test_a_match_score_or_a_share_price_is_not_worth_checking(title, text):
    assert texts(text, title) == []


def test_a_result_is_passed_over_in_other_news_and_a_scandal_is_not_in_sport():
    result, scandal = (
        "Dunwick beat Calder 3-1 on Saturday in 2024.",
        "Dunwick paid $2 million in bribes in 2019.",
    )
    assert texts(f"{result} {FILLER} {CLAIM}.") == [f"{CLAIM}."]
    assert texts(f"{result} The striker has 14 goals this season. {scandal} They top the league.") == [
        scandal
    ]


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        (f"{CLAIM}, Ada Quill said.", "Ada Quill"),
        (f"“{CLAIM},” said Ada Quill, a councillor.", "Ada Quill"),
        (f"“{CLAIM}, said Rafe Pell,” Ada Quill wrote.", "Ada Quill"),
        (f"Ada Quill, who chairs the Housing Trust, said on Monday: “{CLAIM}.”", "Ada Quill"),
        (f"{CLAIM}, according to the Office for Rural Statistics.", "Office for Rural Statistics"),
        (f"Ada Quill opened the meeting. {CLAIM}, Ms Quill told Rafe Pell.", "Ada Quill"),
        (f"Ada Quill said that homes were scarce. “{CLAIM},” she added.", "Ada Quill"),
        (f"“Homes are scarce,” Ada Quill said. “{CLAIM}.”", "Ada Quill"),
        (f"“{CLAIM}. Homes are scarce,” Ada Quill said.", "Ada Quill"),
        (f"Ada Quill and Rafe Quill came. {CLAIM}, Quill said.", "Quill"),
        (f"Rafe Pell, a historian, said Ada Quill knew that {CLAIM}.", "Rafe Pell"),
        (f"{CLAIM}, according to Town & Harbour News.", "Town & Harbour News"),
        (f"{CLAIM}, Dunwick's Housing Department said.", None),
        (f"{CLAIM}.", None),
        (f"{CLAIM}, a friend of Ada Quill said.", None),
        (f"{CLAIM}, Ada Quill's lawyer said.", None),
        (f"Ada Quill said that homes were scarce. Rafe Pell then rose. “{CLAIM},” he said.", None),
        (f"A post falsely claims that Ada Quill said: {CLAIM}.", None),
        (f"{CLAIM}, but Ada Quill said she was not worried.", None),
        (f"{CLAIM}, a month after Mayor Ada Quill said all was well.", None),
        (f"Ada Quill said nothing of this: {CLAIM}.", None),
        (f"But Ada Quill said: {CLAIM}.", "Ada Quill"),
        (f"The Housing Trust said that homes were scarce. “{CLAIM},” she said.", None),
    ],
)
def test_the_speaker_is_named_only_where_the_article_leaves_no_doubt(text, speaker):
    [claim] = [claim for claim in find_claims(Article(text), None) if CLAIM in claim["text"]]
    assert claim["speaker"] == speaker


def test_whose_name_it_is_changes_no_score():
    scores = [
        find_claims(Article(f"{name} raised taxes 9 times."), None)[0]["score"] for name in ("Biden", "Putin")
    ]
    assert scores[0] == pytest.approx(scores[1], abs=0.01)


@given(st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join), st.sampled_from(["", story.TITLE, "?"]))
def test_claims_are_exact_sentences_and_among_all_that_are_scored(text, title):
    for limit in (3, None):
        claims = find_claims(Article(text, title), limit)
        assert len(claims) <= (limit or len(claims))
        assert all(claim["text"] in text or claim["text"] in title for claim in claims)
        assert all(0 <= claim["score"] <= 1 for claim in claims)


def test_another_language_has_no_claims_and_too_much_text_is_refused():
    assert texts("Le conseil municipal a voté mardi 240 000 euros pour la réparation du quai. " * 4) == []
    with pytest.raises(WinnowError, match="characters"):
        find_claims(Article("a" * (MAX_ARTICLE_CHARS + 1)))


def test_the_command_gives_a_line_for_each_row_and_with_all_every_sentence(command, tmp_path):
    rows = [{"id": "a", "text": story.TEXT, "title": story.TITLE}, {"id": "b"}, {"id": "c", "text": "No."}]
    (table := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    done = command("claims", table, "--json")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 1
    assert first == {"id": "a", "claims": find_claims(Article(story.TEXT, story.TITLE))}
    assert (second["id"], "error" in second, third) == ("b", True, {"id": "c", "claims": []})
    every = [json.loads(line) for line in command("claims", table, "--json", "--all").stdout.splitlines()]
    assert len(every[0]["claims"]) > 10
    assert [claim["text"] for claim in every[2]["claims"]] == ["No."]


def test_the_command_shows_speakers_and_lets_no_escape_code_through(command):
    done = command("claims", "-", stdin=f"{CLAIM} \x1b[2J, Ada Quill said.")
    assert "(Ada Quill)" in done.stdout
    assert "\x1b" not in done.stdout


def test_the_route_gives_a_pages_claims(shared_server):
    def post(**body):
        return shared_server.call("POST", "claims", json=body)

    assert post(html=story.page()).json() == {"claims": find_claims(Article(story.TEXT, story.TITLE))}
    assert len(post(text=FILLER, all=True).json()["claims"]) == 3
    assert post().status_code == 400
