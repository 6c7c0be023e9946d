"""The named numbers that the page gate weighs. None of them identifies a site."""

import re
from collections import Counter
from math import log1p, sqrt
from string import ascii_lowercase

from winnow.gates.page.layout import Layout
from winnow.page import Imprint, Page

_SCHEMA_TYPES = {
    "news": "newsarticle reportagenewsarticle opinionnewsarticle analysisnewsarticle liveblogposting",
    "article": "article blogposting",
    "product": "product productgroup offer course softwareapplication service",
    "discussion": "discussionforumposting qapage question",
}
_FOLDERS = {
    "shop": "products?|shop|store|collections?|dp|buy|pricing|services?|solutions?",
    "list": "category|categories|tags?|topics?|search|browse|page|author|lists?",
    "forum": "forums?|threads?|t|r|questions|discussions?|community",
    "manual": "docs?|documentation|manual|reference|api|guides?|wiki",
}
_IN_FOLDER = {name: re.compile(rf"/(?:{folders})(?:/|$)") for name, folders in _FOLDERS.items()}
_WORD_CLASSES = {
    "reporting": "said says told according reported announced added wrote",
    "past": "was were had been",
    "third_person": "he she his her him who they their",
    "we": "we our us we're",
    "me": "i my me i'm i've",
    "selling": "shop buy shipping cart order free services solutions contact quality explore discover",
}
_CLASS_OF = {word.encode(): name for name, listed in _WORD_CLASSES.items() for word in listed.split()}
_ONLY_WORDS = bytes(byte if chr(byte) in ascii_lowercase + "'" else ord(" ") for byte in range(256))
_STOPS = (".", "”", '"', "!", "?", "。", "’")
_HEADINGS = ("h2", "h3", "h4")
_SAMPLE = 2_500
_LONG_PARAGRAPH = 120


def signals_of(page: Page, layout: Layout) -> dict[str, float]:
    paragraphs = page.article.text.splitlines()
    return {
        **_declared(page.imprint),
        **_addressed(page.imprint.path),
        **_built(layout, paragraphs),
        **_written(paragraphs),
        "dated": page.date is not None,
        "headline_words": min(len(page.article.title.split()), 10) / 10,
    }


def _declared(imprint: Imprint) -> dict[str, float]:
    declared = set(map(str.lower, imprint.types))
    kind = imprint.tags.get("og:type", "").lower()
    return {
        **{f"schema_{name}": not declared.isdisjoint(types.split()) for name, types in _SCHEMA_TYPES.items()},
        "og_article": kind == "article",
        "og_product": "product" in kind,
        "og_website": kind == "website",
        "meta_published": "article:published_time" in imprint.tags,
    }


def _addressed(path: str) -> dict[str, float]:
    slug = max(part.count("-") + part.count("_") for part in path.split("/"))
    return {
        **{f"path_{name}": folder.search(path) is not None for name, folder in _IN_FOLDER.items()},
        "path_home": path == "/",
        "path_short": bool(path) and slug < 2 and not any(map(str.isdigit, path)),
        "path_slug": min(slug, 6) / 6,
        "path_year": re.search(r"/20\d\d/", path) is not None,
    }


def _built(layout: Layout, lines: list[str]) -> dict[str, float]:
    paragraphs = len(lines)
    prose = sum(len(line) > _LONG_PARAGRAPH or line.endswith(_STOPS) for line in lines)
    titles = max(layout.leading_links, sum(layout.tags[tag] for tag in _HEADINGS))

    def rate(*tags: str) -> float:
        return sqrt(min(sum(layout.tags[tag] for tag in tags) / (paragraphs + 1), 4))

    return {
        "links": rate("a"),
        "items": rate("li", "tr"),
        "buttons": rate("button"),
        "code": rate("pre", "code"),
        "posts": rate("article", "time"),
        "linked_headings": sqrt(min(layout.linked_headings / (paragraphs + 1), 1)),
        "teasers": min(max(2 * titles / (prose + 2) - 0.5, 0), 1),
        "prose_share": layout.prose_share,
        "pieces": sqrt(min(max(layout.pieces - 1, 0) / (paragraphs + 1), 1)),
        "in_article": layout.in_article,
        "byline": layout.byline,
        "left_out": sqrt(layout.left_out),
        "outweighed": layout.was_outweighed,
        "only_items": layout.is_list,
    }


def _written(paragraphs: list[str]) -> dict[str, float]:
    length = sum(map(len, paragraphs)) + 1
    sample = " ".join(paragraphs[:100])[:_SAMPLE].replace("’", "'")
    tokens = sample.encode().lower().translate(_ONLY_WORDS).split()
    classes = Counter(filter(None, map(_CLASS_OF.get, tokens)))
    count = len(paragraphs) or 1
    return {
        **{f"words_{name}": sqrt(100 * classes[name] / (len(tokens) + 20)) for name in _WORD_CLASSES},
        "length": log1p(min(length, 1500) / 150),
        "long_paragraphs": sum(len(p) for p in paragraphs if len(p) > _LONG_PARAGRAPH) / length,
        "sentences": sum(p.endswith(_STOPS) for p in paragraphs) / count,
        "cut_short": sum(p.endswith(("...", "…", "…]")) for p in paragraphs) / count,
        "repeats": 1 - len(set(paragraphs)) / count,
    }
