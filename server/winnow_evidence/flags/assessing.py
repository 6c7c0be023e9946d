"""Winnow's answer for a flag's page. Imported leads get theirs afterwards, so that an import is quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from winnow.errors import WinnowError
from winnow_evidence.flags import records
from winnow_evidence.flags.flag import Judged, KeptAssessment

if TYPE_CHECKING:
    from winnow_evidence.assessor import Assessor

AT_ONCE = 500  # An import waits for the assessment of up to so many leads.
BATCH = 50


def answer_for(assessor: Assessor, **page: Any) -> tuple[dict[str, Any], Judged]:
    """The whole answer, and what a flag keeps of it. A page that can't be checked can still be flagged."""
    try:
        answer = assessor.assess(**page, include_text=True, with_flags=False)
    except WinnowError as error:
        return {}, Judged(
            assessment=KeptAssessment(outcome="skipped", basis="writing", headline=error.message)
        )
    return answer, Judged.model_validate(answer | {"model": answer["model"]["name"]})


def assess_some(assessor: Assessor) -> int:
    """Assess a batch of the leads that wait, and count them."""
    with assessor.flags.database.read() as db:
        leads = list(records.readable(db, records.unassessed(db, BATCH)))
    answers = [answer_for(assessor, text=lead.text, title=lead.title, url=lead.url or None) for lead in leads]
    if leads:
        with records.saving(assessor.flags.database) as db:
            for lead, (_, judged) in zip(leads, answers, strict=True):
                if (flag := records.find(db, lead.id)) and not flag.assessment:  # It may have moved on.
                    records.save(db, flag.model_copy(update=dict(judged)))
    return len(leads)


def assess_all(assessor: Assessor, progress: Callable[[int], object] = lambda count: None) -> None:
    while count := assess_some(assessor):
        progress(count)
