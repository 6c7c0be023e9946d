"""What an answer holds besides the writing, each finding in a line."""

from typing import Any

from winnow_evidence.flags.flag import Author

Finding = dict[str, Any]


def findings(answer: dict[str, Any]) -> dict[str, list[str]]:
    """By kind. Evidence that could not be read says so in its place."""
    checks, sites = answer["factchecks"], answer["sites"]
    site_check = sites["check"] and f"Site check: {sites['check']['summary']['headline']}"
    lines = {
        "notices": [*map(_notice, answer["notices"])],
        "flags": [*map(_flag, answer["flags"]), answer["problem"]],
        "factchecks": [*map(_factcheck, checks["matches"]), checks["problem"]],
        "sites": [*map(_rating, sites["ratings"]), site_check, sites["problem"]],
    }
    return {kind: list(filter(None, each)) for kind, each in lines.items()}


def _notice(notice: Finding) -> str:
    return _joined(notice["text"], notice["quote"] and f"“{notice['quote']}”")


def _flag(flag: Finding) -> str:
    """Without its note, since this output is often passed on."""
    rater = flag["rated_by"] or flag
    who = "you" if rater["mine"] else str(Author(**rater["author"])) or "a colleague"
    what = f"Rated {flag['rating']}" if flag["rating"] else "Flagged"
    return _joined(f"{what} by {who}", flag["passage"] and f"for the passage “{flag['passage']:.200}”")


def _factcheck(match: Finding) -> str:
    bearing = {"repeats": "This page repeats it.", "denies": "This page denies it."}.get(match["stance"])
    return _joined(
        f"{match['checker'] or 'A fact-checker'} checked “{match['claim']}”",
        match["rating"] and f"and rated it: {match['rating']}.",
        bearing or ("It cites this page." if match["kind"] == "address" else "It is on a related claim."),
        match["url"],
    )


def _rating(rating: Finding) -> str:
    return f"{rating['list']} ({rating['date'] or 'undated'}) on {rating['site']}: {rating['rating']}"


def _joined(*parts: str | None) -> str:
    return " ".join(filter(None, parts))
