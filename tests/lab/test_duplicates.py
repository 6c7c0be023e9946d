from hypothesis import given
from hypothesis import strategies as st

from support import corpus
from winnow_lab.datasets.duplicates import duplicate_groups, repeats

TEXTS = [row["text"] for row in corpus.rows(200)]


def test_different_articles_in_one_manner_stay_apart():
    assert len(set(duplicate_groups(TEXTS))) == len(TEXTS)


def test_copies_are_found_under_other_typography_boilerplate_and_cuts():
    copies = [
        TEXTS[0].upper().replace('"', "”").replace("\n", "\u00a0 "),
        f"Advertisement\n{TEXTS[1]}\nSign up for our newsletter to get more stories like this one.",
        TEXTS[2][: len(TEXTS[2]) * 4 // 5],
        TEXTS[3][:200] + corpus.rows(1, seed=9)[0]["text"],
    ]
    assert repeats(copies, TEXTS).tolist() == [True, True, True, False]


@given(st.lists(st.text(max_size=40), max_size=8))
def test_any_text_repeats_itself(texts):
    assert repeats(texts, texts).all()
