"""A finished check as one readable page, with its ClaimReview inside."""

from datetime import date
from functools import cache
from importlib.resources import files

from jinja2 import Environment, Template

from winnow_evidence.addresses import host_of
from winnow_evidence.flags.exchange import claim_review
from winnow_evidence.flags.flag import Flag


def page_of_check(flag: Flag) -> str:
    """It is made from the ClaimReview alone, so it shows nothing that is private, and the two agree."""
    review = claim_review.review_of(flag)
    return _template().render(review=review, markup=claim_review.for_script(review))


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"site": host_of, "long_date": _long_date}
    return environment.from_string(files(__package__).joinpath("page.html.jinja").read_text("utf-8"))


def _long_date(day: str) -> str:
    moment = date.fromisoformat(day[:10])
    return f"{moment.day} {moment:%B %Y}"
