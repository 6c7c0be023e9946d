import textwrap
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyphen import Pyphen
from textblob.en import parser

from winnow.article import Article
from winnow.model.probes import probe_articles
from winnow.text import tokens
from winnow.text.analyses import ANALYSES, LATEST
from winnow.text.document import analyse
from winnow.text.lexicons import TAGS
from winnow.text.syllables import count_syllables
from winnow.text.tokens import tag


def tokens_where(text, mask_of):
    document = analyse(Article(text))
    return [token for token, chosen in zip(document.tokens, mask_of(document), strict=True) if chosen]


def test_sentences_survive_abbreviations_numbers_and_quotations():
    sentences = [
        "Dr. Vale of the U.S. Navy paid $4.50 on Jan. 3.",
        "“Is that all?” she asked.",
        "See https://quay.example/fares.",
        "J. Orrin left (at last).",
    ]
    assert analyse(Article("  ".join(sentences), "Fares rise")).sentences() == ["Fares rise", *sentences]


@pytest.mark.parametrize("marks", ['""', "“”", "''", "‘’", "«»", ("``", "''")])
def test_a_quotation_is_found_in_any_marks(marks):
    text = f"The workers' chief said: {marks[0]}It isn't over.{marks[1]} Then she left."
    assert tokens_where(text, lambda document: document.quoted) == ["It", "isn't", "over", "."]


def test_a_quotation_may_run_over_paragraphs():
    text = "She said: “We wait.\n“We hope.” He left."
    assert tokens_where(text, lambda document: document.quoted) == ["We", "wait", ".", "We", "hope", "."]


def test_an_unclosed_quote_mark_hides_nothing():
    assert tokens_where('The "plan failed. ' + "Nobody came. " * 200, lambda document: document.quoted) == []


def test_boilerplate_goes_and_the_story_stays():
    story = [
        "The ferry sailed at noon with a full load of sheep and three rather worried shepherds on board."
    ] * 2
    text = f"Ferry sails\n{story[0]}\nADVERTISEMENT\nClick here for more."
    text += f"\n{story[1]}\nLike this? Subscribe. It's free."
    assert analyse(Article(text, "Ferry sails")).sentences() == ["Ferry sails", *story]
    assert "Subscribe" in analyse(Article(text), clean=False).tokens


def test_people_parties_and_sites_are_hidden_but_institutions_are_not():
    text = "The Senate heard Quillfeather and Trump attack liberals on Zorbnews and at zorb.com."
    assert tokens_where(text, lambda document: document.has("hidden")) == [
        "Quillfeather",
        "Trump",
        "liberals",
        "Zorbnews",
    ]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.translate(str.maketrans("“”‘’", "\"\"''")),
        lambda text: textwrap.fill(text, 30, break_on_hyphens=False, break_long_words=False),
        lambda text: text.replace(" ", "\u00a0").replace("\n", "\r\n\r\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text + "\n\nEnjoyed this? Sign up for our newsletter. It is free.",
    ],
)
def test_how_a_text_was_collected_leaves_no_trace(change):
    text = "The café shut. 'Yeah, it's warm,' he said. " + probe_articles()[0].text
    before, after = analyse(Article(text)), analyse(Article(change(text)))
    for field in ("keys", "shapes", "quoted", "sentence"):
        assert np.array_equal(getattr(before, field), getattr(after, field))


@pytest.mark.parametrize(
    "word", ["said", "quickly", "harbour", "Quillfeather", "zorbing", "zorbful", "zorbs", "zorbed"]
)
def test_tags_are_those_of_textblobs_tagger(word):
    assert tag(word) == parser.find_tags([word])[0][1]


@given(st.text(st.characters() | st.sampled_from(" \n.\"'“”Aa")), st.text(max_size=20))
def test_sentences_are_quoted_as_they_stand(text, title):
    for sentence in analyse(Article(text, title)).sentences():
        assert sentence and (sentence in text or sentence in title)


@given(st.sampled_from([word.lower() for word in TAGS]) | st.text("abcdeghilmnorstuy'-é", max_size=30))
def test_syllables_are_pyphens(word):
    assert count_syllables(word) == len(Pyphen(lang="en_US").positions(word.replace("-", ""))) + 1


def test_the_cache_of_chunks_is_bounded_by_its_size_and_forgetting_changes_nothing(monkeypatch):
    chunks = [f"{number}{'!?' * 90}" for number in range(100)]
    usual = ANALYSES[LATEST].records
    expected = usual.of(chunks).tobytes()
    monkeypatch.setattr(tokens, "CACHE_BYTES", len(expected) // 10)
    small = tokens.Records(usual.lists)
    assert small.of(chunks).tobytes() == expected
    assert sum(map(len, small.values())) < len(expected) / 8


def test_initials_are_not_shouting():
    text = "The U.S. and the U.K. said NEVER again."
    assert tokens_where(text, lambda document: document.has("shouted")) == ["NEVER"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Fares rise\r\n\r\nThe board voted.", "Fares rise"),
        ("\nWill fares rise?\nThe board voted on Tuesday to put them up again.", "Will fares rise?"),
        ("The board voted.\n\nFares rise.", ""),
        ("The harbour board voted on\nTuesday to put up its fares.", ""),
        ("Fares rise", ""),
    ],
)
def test_a_text_files_headline_is_found(text, title):
    article = Article.written(text)
    assert (article.title, f"{article.title} {article.text}".split()) == (title, text.split())


def quoted(text):
    return " ".join(tokens_where(text, lambda document: document.quoted & document.has("word")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("She said: ‘The workers’ pay is late.’ Then she left.", "The workers pay is late"),
        ("'We were waitin' for 'em since the '90s,' he said.", "We were waitin for em since the 90s"),
        ("The ‘yellow vests’ march drew the drivers’ anger.", "yellow vests"),
        ("He wrote:\n“They lie. “Never,” they said. Liars!”\nHe left.", "They lie Never they said Liars"),
        ("“No,” he said, and left. “Never.”", "No Never"),
        ("He wrote:\n> They all lie.\nHe left.", "They all lie"),
        ("He wrote:\nThey lie!\n— Ann Lee (@ann) May 3, 2024\nHe left.", "They lie Ann Lee May 3 2024"),
    ],
)
def test_speech_blocks_and_posts_are_quotations(text, words):
    assert quoted(text) == words


@pytest.mark.parametrize(("opening", "sentences"), [("She said: “", 200), ("She said:\n“", 2000)])
def test_a_long_quotation_is_still_one(opening, sentences):
    text = f"{opening}{'Nobody came. ' * sentences}Why?”\nThen she left."
    assert tokens_where(text, lambda document: document.voice & document.has("word")) == [
        *("She", "said", "Then", "she", "left")
    ]


@pytest.mark.parametrize(
    ("mark", "text", "tokens"),
    [
        ("shouted", "PORT VALE, May 3 (Wire) - They LIED about it.", ["LIED"]),
        ("shouted", "UPDATE: It is LIVE.\nBAKER: That is WRONG - quite wrong.", ["WRONG"]),
        ("sensational", "Two destroyers sailed after breaking off talks. Shocking!", ["Shocking"]),
        ("hearsay", "He told Business Insider what insiders say.", ["insiders"]),
        ("self", "In World War I, I fought.", ["I"]),
        ("dated", "They may march on May 3, as in 1999.", ["May", "1999"]),
        ("group", "The ferry sailed. Got news? Email our news team, and we will call.", []),
    ],
)
def test_a_word_is_marked_only_where_it_means_that(mark, text, tokens):
    assert tokens_where(text, lambda document: document.has(mark)) == tokens
