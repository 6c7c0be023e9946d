"""How long ago a story was published."""

import re
from datetime import date

from winnow.days import Day, day_in, day_in_path
from winnow.page import Page

_OPENING = 300  # characters
# "Published March 4, 2019" and "BOSTON, Jan. 4, 2019"
_DATED_LINE = re.compile(
    r"^(?:(?i:(?:first |originally )?(?:published|posted))\b.{6,40}$|[A-Z]{3}[A-Za-z., ]{0,30}, \w+\.? "
    r"\d\d?, \d{4})",
    re.MULTILINE,
)


def age_of(page: Page) -> tuple[int, Day] | None:
    """The whole years since an article's day, if there are any, and that day."""
    line = _DATED_LINE.search(page.article.text, 0, _OPENING)
    day = day_in_path(page.imprint.path) or day_in(page.date or (line[0] if line else ""))
    years = int((date.today() - day.date).days / 365.25) if day else 0
    return (years, day) if day and years > 0 and page.is_article else None
