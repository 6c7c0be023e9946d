"""Invented articles that each make one claim worth checking."""

from html import escape

TURBINES = "Wind turbines on Sallow Moor killed 40,000 swallows last year, Mayor Odile Farrant said."
TURBINES_AGAIN = (
    "Mayor Odile Farrant claimed that wind turbines on Sallow Moor killed 40,000 swallows last year."
)
CRIME = "Violent crime in Tollgate has risen by 60 percent since 2019, the highest rate in the country."
WAITING = "The government has cut the number of nurses in Marrowby hospitals by 3,000 since the election."

_CHAT = [
    "What happens now is anyone’s guess, and nobody in the room was in a hurry to make one.",
    "It would be nice to think that all of this will be forgotten by the time the weather turns.",
    "Perhaps we should all take a breath, have a cup of tea and see how things look in the morning.",
]


def text(claim):
    return "\n".join([_CHAT[0], claim, *_CHAT[1:], *_CHAT])


def page(claim, title="A view from the hall", canonical=None):
    link = f'<link rel="canonical" href="{canonical}">' if canonical else ""
    body = "".join(f"<p>{escape(line)}</p>" for line in text(claim).splitlines())
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>{link}'
        f'<meta property="og:type" content="article"><article><h1>{escape(title)}</h1>{body}</article></html>'
    )


def rss(*links, carried=""):
    items = "".join(
        f"<item><title>A story</title><link>{escape(link)}</link>"
        f"<description>{escape(carried)}</description></item>"
        for link in links
    )
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>The Moor</title>{items}</channel></rss>'


def atom(*links):
    entries = "".join(f'<entry><title>A story</title><link href="{escape(link)}"/></entry>' for link in links)
    return f'<feed xmlns="http://www.w3.org/2005/Atom"><title>The Coast</title>{entries}</feed>'
