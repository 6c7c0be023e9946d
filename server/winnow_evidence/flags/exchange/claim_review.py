"""schema.org ClaimReview, for publishing: human ratings only, with no notes, tags or model verdicts."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from winnow.errors import WinnowError
from winnow_evidence.flags.flag import Author, Change, Flag

_SCALE = {"false": 1, "misleading": 2, "true": 5}  # `unproven` and `satire` lie on no scale of truth.
_ID_PREFIX = "urn:uuid:"


def holds(flag: Flag) -> bool:
    return bool(flag.rated) and not flag.deleted


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    separator = "[\n"
    for flag in flags:
        if flag.rated:
            # The file is meant for a <script> element, which a quoted "</script>" would end.
            yield separator + json.dumps(_review(flag, flag.rated), ensure_ascii=False, indent=2).replace(
                "<", "\\u003c"
            )
            separator = ",\n"
    yield "[]\n" if separator == "[\n" else "\n]\n"


def _review(flag: Flag, rated: Change) -> dict[str, Any]:
    value = _SCALE.get(rated.after)
    scale = {"ratingValue": value, "worstRating": 1, "bestRating": 5} if value else {}
    article = _thing("CreativeWork", url=flag.url, headline=flag.title, datePublished=_day(flag.date))
    return {"@context": "https://schema.org", "@id": f"{_ID_PREFIX}{flag.id}"} | _thing(
        "ClaimReview",
        url=flag.review_url,
        claimReviewed=flag.claim or flag.passage or flag.title or flag.url,
        reviewRating=_thing("Rating", alternateName=rated.after.capitalize(), **scale),
        itemReviewed=_thing("Claim", text=flag.passage, appearance=[article]),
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


def read(review: Any) -> Flag:
    """One review as `write` gives it. Other people's are published fact-checks, not flags."""
    try:
        claim, reviewer = review["itemReviewed"], review["author"]
        article = claim["appearance"][0]
        stand_in = claim.get("text") or article.get("headline") or article["url"]
        data = {
            "id": review["@id"].removeprefix(_ID_PREFIX),
            "url": article["url"],
            "title": article.get("headline", ""),
            "date": article.get("datePublished"),
            "passage": claim.get("text", ""),
            "rating": review["reviewRating"]["alternateName"].lower(),
            "claim": "" if review["claimReviewed"] == stand_in else review["claimReviewed"],
            "sources": [source["url"] for source in review.get("citation", [])],
            "review_url": review.get("url", ""),
            "author": {"organisation" if reviewer["@type"] == "Organization" else "name": reviewer["name"]},
            "created": review["datePublished"],
            "updated": review["dateModified"],
        }
    except (LookupError, TypeError, AttributeError) as error:
        raise WinnowError(
            "bad-row", "It is not an exported flag. Published checks go to `winnow factchecks import`."
        ) from error
    return Flag.model_validate(data)
