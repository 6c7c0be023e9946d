"""Training pages that the saved sets lack, so that the gate cannot lean on how those were collected."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from winnow.article import Article
from winnow_lab.release.pages.saved import SavedPage

_METADATA = re.compile(r"<meta\b[^>]*>|<link\b[^>]*>|ld\+json", re.IGNORECASE)
_MENU = "<nav><a href='/'>Home</a> <a href='/news'>News</a> <a href='/sport'>Sport</a></nav>"

_STORIES = (
    "<article><h1>{title}</h1>{paragraphs}</article>",
    "<h1>{title}</h1>{paragraphs}",
    "{menu}<main><div><h1>{title}</h1><div>{paragraphs}</div></div></main>",
    "{menu}<article><h1>{title}</h1><p>By Ann Other</p>{paragraphs}</article>",
    "<table><tr><td>{menu}</td><td><b>{title}</b><br>{lines}</td></tr></table>",
    "{menu}<div><h2>{title}</h2><time>3 May 2021</time>{paragraphs}</div>",
    "<meta property=og:type content=article>{menu}<article><h1>{title}</h1>{blocks}</article>",
)
_STORY_PATHS = {None: 8, "/story.html": 3, "/?p=812": 3, "/news/a-story-of-today": 5, "/": 1}
_TEASERS = (
    "<article><h2><a href='/{n}'>{title}</a></h2><p>{lead}</p></article>",
    "<div><a href='/{n}'><h3>{title}</h3></a><p>{lead}</p><time>2 hours ago</time></div>",
    "<li><a href='/{n}'>{title}</a><p>{lead}</p></li>",
    "<h2><a href='/{n}'>{title}</a></h2><p>{lead}</p>",
    "<section><a href='/{n}'><h3>{title}</h3><p>{lead}</p></a></section>",
    "<article><h2>{title}</h2><p>By Ann Other, 3 May 2021</p><p>{lead}</p><a href='/{n}'>More</a></article>",
    "<div><h3>{title}</h3><p>{lead}</p></div>",
    "<p><a href='/{n}'>{title}</a> {lead}</p>",
)
_LINKED_TEASERS = [form for form in _TEASERS if "href" in form]


def without_metadata(page: SavedPage) -> SavedPage:
    """The page as a site with no meta tags would serve it, checked as a file with no address."""
    return replace(page, html=_METADATA.sub("", page.html), url=None)


def plain_story(
    article: Article, site: str, chance: random.Random, others: Sequence[Article] = ()
) -> SavedPage:
    """An article in hand-written markup, above teasers for any `others`."""
    lines = [escape(line) for line in article.text.splitlines() if line.strip()]
    title = escape(" ".join(article.title.split()[: chance.choice((2, 4, *[None] * 6))]))
    body = chance.choice(_STORIES).format(
        title=title,
        menu=_MENU,
        paragraphs="".join(f"<p>{line}</p>" for line in lines),
        blocks="".join(f"<div><p>{line}</p></div>" for line in lines),
        lines="<br><br>".join(lines),
    )
    if others:
        body = f"<div>{body}<div>{_teasers(others, _LINKED_TEASERS, chance)}</div></div>"
    path = chance.choices(list(_STORY_PATHS), list(_STORY_PATHS.values()))[0]
    return SavedPage(
        f"<title>{title}</title><body>{body}", path and f"https://site.example{path}", site, "plain"
    )


def front_page(articles: Sequence[Article], site: str, chance: random.Random) -> SavedPage:
    """Headlines with their opening words, which read like news but are no article."""
    name = chance.choice(("Daily Example", "World news", "Latest news and opinion from the Daily Example"))
    path = chance.choice((None, "/", "/", "/world", "/news/", "/category/politics/page/2"))
    teasers = _teasers(articles, _TEASERS, chance)
    html = f"<title>{name}</title><body>{_MENU}<main><h1>{name}</h1>{teasers}</main>"
    return SavedPage(html, path and f"https://site.example{path}", site, "front")


def _teasers(articles: Sequence[Article], forms: Sequence[str], chance: random.Random) -> str:
    teaser, length = chance.choice(forms), chance.choice((120, 200, 400))
    return "".join(
        teaser.format(
            n=n, title=escape(article.title), lead=escape(_opening(" ".join(article.text.split()), length))
        )
        for n, article in enumerate(articles)
    )


def _opening(text: str, length: int) -> str:
    end = text.find(". ", length // 2, length * 2)
    return text[: end + 1] if end > 0 else text[:length] + "…"
