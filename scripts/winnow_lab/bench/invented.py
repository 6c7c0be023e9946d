"""Made-up articles and pages of a realistic size, for timing without any data."""

import json
import random
from html import escape
from string import Formatter

from winnow.article import Article
from winnow.text.lexicons import EASY_WORDS
from winnow_lab.example import Example

_SENTENCES = {
    "reliable": (
        "The council in {Name} voted to spend {number} pounds on the {word} {word}, officials said.",
        "“We have looked at the {word} and the {word}, and this is the best plan,” said {Name} {Name}.",
        "According to a report published last week, the {word} was last inspected {number} days ago.",
        "A spokesman for {Name} declined to comment on the {word}, which is expected to {word} in March.",
        "Police said that {number} people had been moved from the {word} as a precaution.",
    ),
    "unreliable": (
        "The corrupt elites of {Name} do NOT want you to know the truth about the {word} {word}!",
        "Why is the mainstream media silent about {Name} {Name} and the so-called {word}?",
        "It is obvious that this {word} is a massive hoax, and {number} people have already woken up.",
        "They lied about the {word}, they lied about the {word}, and now they are coming for your {word}.",
    ),
    "satire": (
        "Local man {Name} {Name}, {number}, confirmed Monday that he had finally given up on the {word}.",
        "“Honestly, I just thought the {word} would {word} itself,” he told reporters from inside a {word}.",
        "At press time, sources said that the nation's {word} had been put in charge of the {word}.",
    ),
}
_WORDS = sorted(word for word in EASY_WORDS if word.isalpha())
_SYLLABLES = ("bar", "del", "fen", "gor", "hal", "kin", "lo", "mar", "nes", "or", "ran", "sel", "ton", "wick")
_PUBLISHERS = 15


def invented_examples(count: int) -> list[Example]:
    chance = random.Random(0)
    examples = []
    for number in range(count):
        label = list(_SENTENCES)[number % len(_SENTENCES)]
        paragraphs = [
            " ".join(_sentence(label, chance) for _ in range(chance.randint(1, 3)))
            for _ in range(chance.randint(10, 32))
        ]
        article = Article("\n".join(paragraphs), _sentence(label, chance).rstrip("."))
        examples.append(Example(article, label, f"{label}-{chance.randrange(_PUBLISHERS)}.example"))
    return examples


def invented_page(article: Article, size: int = 1) -> str:
    """A news page of about `size` times 100 kB and 800 elements, most of which surround the article."""
    chance = random.Random(article.title)
    menu = "".join(
        f'<li class="menu-item item-{n}"><a href="/{n}"><span>{chance.choice(_WORDS)}</span></a></li>'
        for n in range(120 * size)
    )
    teasers = "".join(
        f'<div class="card card-{n}"><div class="picture"><img src="/{n}.jpg"><svg><path d="M{n} 9"/></svg>'
        f'</div><div class="card-text"><h3><a href="/{n}">{_sentence("reliable", chance)}</a></h3>'
        f"<span>{n} hours ago</span></div></div>"
        for n in range(40 * size)
    )
    scripts = f"<script>{'if (a < b) { track(a, b); }' * 80}</script>" * 30 * size
    title = escape(article.title)
    declared = json.dumps({"@type": "NewsArticle", "headline": title, "datePublished": "2031-03-04"})
    body = "".join(f"<p>{escape(line)}</p>" for line in article.text.splitlines())
    return (
        f'<!doctype html><html lang="en"><head><title>{title} | Daily Example</title>{scripts}'
        f'<script type="application/ld+json">{declared}</script></head><body><nav><ul>{menu}</ul></nav>'
        f'<main><article><h1>{title}</h1><p class="byline">By Ann Other</p><div class="copy">{body}</div>'
        f"</article><section>{teasers}</section></main></body></html>"
    )


def _sentence(label: str, chance: random.Random) -> str:
    parts = Formatter().parse(chance.choice(_SENTENCES[label]))
    return "".join(literal + _filling(slot, chance) for literal, slot, _, _ in parts)


def _filling(slot: str | None, chance: random.Random) -> str:
    match slot:
        case "Name":
            return "".join(chance.choices(_SYLLABLES, k=chance.randint(2, 3))).title()
        case "number":
            return str(chance.randint(20, 90))
        case "word":
            return chance.choice(_WORDS)
    return ""
