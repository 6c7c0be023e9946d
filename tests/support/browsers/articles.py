"""Invented articles, and the pages that hold them."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

import lxml.html

import winnow_server


@dataclass(frozen=True)
class Story:
    title: str
    paragraphs: list[str]
    badge: str

    def html(self, heading="h1"):
        body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in self.paragraphs)
        return f"<article><{heading}>{escape(self.title)}</{heading}>{body}</article>"

    def page(self, head="", after=""):
        return site(self.html(), self.title, f'<meta property="og:type" content="article">{head}', after)


def site(main, title="The Marrowby Courier", head="", after=""):
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>
    <style>body {{ max-width: 40rem; margin: 2rem; font: 18px/1.6 serif }}</style>{head}
    <body><nav aria-label="Sections"><a href="/">Home</a> <a href="/local">Local</a></nav>
    <main>{main}</main><footer>© The Marrowby Courier</footer>{after}</body></html>"""


def _sample():
    page = lxml.html.parse(Path(winnow_server.__file__).parent / "static" / "home" / "sample.html")
    title, *paragraphs = (" ".join(e.text_content().split()) for e in page.xpath("//article/*"))
    return Story(title, paragraphs, "Written like unreliable sources")


RANT = _sample()
REPORT = Story(
    "Council approves £4.2m repair of Tannery Bridge after two-year closure",
    [
        "Marrowby council voted on Tuesday to spend £4.2m repairing Tannery Bridge, which has been closed to "
        "traffic since engineers found corroded cables during a routine inspection two years ago.",
        "Work is expected to begin in March and last about 14 months, the council said in a statement. "
        "Pedestrians and cyclists will be able to use a temporary crossing while it is under way.",
        "“It’s been a long wait, and we know it has been hard on the shops,” said Imogen "
        "Thackeray, the councillor responsible for transport. “We wanted the money in place first.”",
        "The plan passed by 23 votes to nine. Opposition members said they backed the repair but questioned "
        "a decision to borrow £1.5m, about a third of the cost, at a time when interest rates remain high.",
        "Devendra Oyelaran, 58, who has run a nearby bakery since 2009, said takings had fallen by "
        "about a fifth. “Some weeks I wasn’t sure we’d make it,” he said in an interview on Wednesday.",
        "About 9,000 vehicles a day used the bridge before it closed, according to county figures. Buses "
        "have been diverted along Mill Road, adding up to 12 minutes to journeys at peak times.",
        "A spokeswoman for the contractor, Halloway Civil, declined to comment. The council is "
        "due to publish a detailed timetable next month, officials said.",
    ],
    "No warning signs in the writing",
)
SCAM = Story(
    "Marrowby baker retires at 41 after trying new trading platform",
    [
        *REPORT.paragraphs[4:6],
        "Mr Oyelaran said that the platform, Harvest Coin AI, had turned a deposit of £250 into £11,800 in "
        "five weeks. It trades bitcoin automatically, the company said in a statement on Tuesday.",
        "Returns are guaranteed and there is no risk. Registration is free until midnight, and 23 places "
        "remain. Sign up now with a minimum deposit of £250, and an account manager will telephone you.",
    ],
    "Reads like a sales pitch or scam",
)
FRONT_PAGE = site(
    "<h1>The Marrowby Courier</h1>"
    + "".join(
        f'<div class="teaser"><h2><a href="/2031/05/{number}">{text[:60]}</a></h2></div>'
        for number, text in enumerate((REPORT.paragraphs + RANT.paragraphs) * 3)
    )
)
