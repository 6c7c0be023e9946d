"""schema.org ClaimReview, for publishing: finished checks only, with no notes, tags or model verdicts."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from winnow.errors import WinnowError
from winnow_evidence.flags import history
from winnow_evidence.flags.editing import Signature, TableRow
from winnow_evidence.flags.entries import refuse_excess
from winnow_evidence.flags.exchange.merging import Arrival
from winnow_evidence.flags.flag import Author, Casework, Flag
from winnow_evidence.flags.text_merge import CONFLICT
from winnow_evidence.flags.values import in_words, now

# `unproven` and `satire` lie on no scale of truth.
_SCALE = {"false": 1, "misleading": 2, "missing-context": 3, "true": 5}
_ID_PREFIX = "urn:uuid:"


def unfinished(flag: Flag) -> str | None:
    """Why the flag is no finished check, if it isn't."""
    faults = {
        "deleted": flag.deleted,
        "not rated": not history.rated(flag),
        "still in progress": flag.status == "in-progress",
        "still to check": flag.status == "to-check",
        "with a conflict in the explanation": CONFLICT in flag.explanation,
    }
    return next((fault for fault, applies in faults.items() if applies), None)


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    separator = "[\n"
    for flag in flags:
        yield separator + for_script(review_of(flag))
        separator = ",\n"
    yield "[]\n" if separator == "[\n" else "\n]\n"


def for_script(review: dict[str, Any]) -> str:
    """JSON for a <script> element, which a quoted "</script>" would end."""
    return json.dumps(review, ensure_ascii=False, indent=2).replace("<", "\\u003c")


def review_of(flag: Flag) -> dict[str, Any]:
    rated = history.rated(flag)
    if not rated or unfinished(flag):
        raise WinnowError(
            "unfinished",
            f"This flag is no finished check ({unfinished(flag)}). "
            "A check needs a rating, the status Done, and an explanation with no conflict in it.",
        )
    value = _SCALE.get(rated.after)
    scale = {"ratingValue": value, "worstRating": 1, "bestRating": 5} if value else {}
    appearance = _thing(
        "CreativeWork", url=flag.url, name=flag.said_where, headline=flag.title, datePublished=_day(flag.date)
    )
    claim = _thing(
        "Claim",
        text=flag.passage,
        author=flag.claimant and _thing("Person", name=flag.claimant),
        datePublished=flag.said_on,
        appearance=[appearance] if len(appearance) > 1 else None,
    )
    return {"@context": "https://schema.org", "@id": f"{_ID_PREFIX}{flag.id}"} | _thing(
        "ClaimReview",
        url=flag.review_url,
        claimReviewed=flag.heading,
        reviewRating=_thing("Rating", alternateName=in_words(rated.after), **scale),
        reviewBody=flag.explanation,
        itemReviewed=claim,
        author=_reviewer(rated.author),
        datePublished=_day(rated.at),
        dateModified=flag.updated,
        citation=[_thing("CreativeWork", url=source) for source in flag.sources],
    )


def _reviewer(author: Author) -> dict[str, Any]:
    if author.organisation:
        return _thing("Organization", name=author.organisation)
    return _thing("Person", name=author.name or "Anonymous")


def _thing(kind: str, **properties: Any) -> dict[str, Any]:
    return {"@type": kind} | {name: value for name, value in properties.items() if value}


def _day(moment: str | None) -> str | None:
    with suppress(ValueError):
        return date.fromisoformat((moment or "")[:10]).isoformat()
    return None


def read(review: Any) -> Arrival:
    """One review as `write` gives it, in its reviewer's name. Other people's are fact-checks, not flags."""
    try:
        claim, reviewer = review["itemReviewed"], review["author"]
        appearance = claim.get("appearance", [{}])[0]
        about = {
            "id": review["@id"].removeprefix(_ID_PREFIX),
            "url": appearance.get("url", ""),
            "title": appearance.get("headline", ""),
            "date": appearance.get("datePublished"),
            "passage": claim.get("text", ""),
        }
        work = {
            "rating": review["reviewRating"]["alternateName"].lower().replace(" ", "-"),
            "claim": review["claimReviewed"],
            "claimant": claim.get("author", {}).get("name", ""),
            "said_where": appearance.get("name", ""),
            "said_on": claim.get("datePublished", ""),
            "explanation": review.get("reviewBody", ""),
            "sources": [source["url"] for source in review.get("citation", [])],
            "review_url": review.get("url", ""),
        }
        author = {"organisation" if reviewer["@type"] == "Organization" else "name": reviewer["name"]}
        published = review["datePublished"]
    except (LookupError, TypeError, AttributeError) as error:
        raise WinnowError(
            "bad-row", "It is not an exported flag. Published checks go to `factchecks import`."
        ) from error
    times = {"created": published, "updated": published, "imported": now()}
    flag = Flag.model_validate(about | times | {"author": author})
    values = Casework.model_validate(work).stated()
    if values["claim"] == flag.heading:  # It only stood in for a claim.
        del values["claim"]
    refuse_excess([*flag, *flag.author, *values.items()])
    return Arrival(flag, TableRow("review", values, {}, Signature(flag.author, flag.created)))
