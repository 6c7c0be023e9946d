"""Floors just under the figures in docs/reasons.md and docs/claims.md."""

from winnow.claims import find_claims
from winnow.model.bundle import Bundle
from winnow_lab.release import claims, passages
from winnow_lab.release.sources import read


def test_warnings_have_two_reasons_with_examples(data, shipped_checker):
    doubtful = [each.article for each in read(data, "articles/test") if each.label != "reliable"]
    answers = (shipped_checker.check(text=article.text, title=article.title) for article in doubtful)
    warnings = [answer["breakdown"] for answer in answers if answer["verdict"] in ("unreliable", "satire")]
    shown = [sum(bool(reason["examples"]) for reason in each["reasons"]) >= 2 for each in warnings]
    assert sum(shown) >= 0.9 * len(shown) > 0


def test_passages_touch_what_people_marked_and_still_move_the_score(data):
    touching, _, moves = passages.out_of_fold(Bundle.load(), passages.read_marked(data))
    assert touching >= 0.5
    assert moves >= 2.5


def test_sentences_worth_checking_rank_first(data):
    assert claims.average_precision(data) >= 0.88


def test_the_top_three_hold_the_checked_claim(data):
    assert (
        claims.holding(claims.solid_pairs(data), lambda article: [c["text"] for c in find_claims(article)])
        >= 0.27
    )
