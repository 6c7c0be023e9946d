import json

import lxml.html
import pytest

from support.flags import add, edit, exported, send
from winnow.errors import WinnowError
from winnow_evidence.flags.exchange.exporting import Export, preview
from winnow_evidence.flags.exchange.page import page_of_check
from winnow_evidence.flags.text_merge import CONFLICT

HEARD = {
    "claim": "Fares </script><img src=x> doubled",
    "claimant": "Lee Marsh",
    "said_where": "Radio Quay",
    "said_on": "2026-03-03",
    "explanation": "They rose by a tenth.\nOnly the <b>night</b> fare doubled.",
    "rating": "missing-context",
    "sources": ["https://council.example/fares"],
}


def test_a_claim_with_no_address_reaches_claim_review_and_comes_back(ada, ben):
    flag = add(ada, "", **HEARD, note="private", assignee="private")
    [review] = json.loads(exported(ada, "claimreview"))
    assert review["itemReviewed"] == {
        "@type": "Claim",
        "author": {"@type": "Person", "name": "Lee Marsh"},
        "datePublished": "2026-03-03",
        "appearance": [{"@type": "CreativeWork", "name": "Radio Quay"}],
    }
    assert (review["reviewRating"]["alternateName"], review["reviewBody"]) == (
        "Missing context",
        flag.explanation,
    )
    send(ada, ben, "claimreview")
    assert ben.get(flag.id).model_dump(include=set(HEARD)) == HEARD
    assert json.loads(exported(ben, "claimreview"))[0]["author"]["name"] == "Harbour Checks"


def test_the_page_reads_as_the_check_and_holds_its_claim_review(ada):
    flag = add(ada, **HEARD, title="Fares", note="private", tags=["private"], assignee="private")
    html = page_of_check(flag)
    page = lxml.html.fromstring(html)
    assert [json.loads(script.text) for script in page.iter("script")] == json.loads(
        exported(ada, "claimreview")
    )
    words = page.body.text_content()
    assert all(
        part in words for part in (flag.claim, "Missing context", "Lee Marsh", "3 March 2026", "<b>night")
    )
    assert "private" not in html and not page.xpath("//img | //b")


def test_only_finished_checks_are_published_and_the_rest_are_counted(ada):
    finished = add(ada, rating="false", claim="It sank")
    unfinished = [
        add(ada),
        add(ada, status="done"),
        add(ada, rating="true", status="in-progress"),
        add(ada, rating="true", status="to-check"),
        add(ada, rating="true", explanation=f"Yes.\n{CONFLICT}\nNo."),
        edit(ada, add(ada, rating="true"), deleted=True),
    ]
    contents = preview(ada, Export(format="claimreview", deleted="too"))
    assert contents.included == len(json.loads(exported(ada, "claimreview"))) == 1
    assert {each.reason: each.count for each in contents.left_out} == {
        "not rated": 2,
        "still in progress": 1,
        "still to check": 1,
        "with a conflict in the explanation": 1,
        "deleted": 1,
    }
    for flag in unfinished:
        with pytest.raises(WinnowError, match="no finished check"):
            page_of_check(flag)
    assert [(claim.id, claim.rating) for claim in ada.finished_claims()] == [(str(finished.id), "False")]
