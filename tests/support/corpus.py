"""Invented, labelled articles. Each label has its own manner of writing, and all share the same topics."""

import csv
import json
import random
import re
from pathlib import Path

from winnow.article import Article
from winnow_lab.example import Example

NEWS = ("reliable", "unreliable", "satire")
LEVELS = ("true", "mostly-true", "half-true", "mostly-false", "false")

_WORDS = {
    "first": "Odile Perrin Mira Tobias Anwen Casimir Ilse Rafe Noor Wendell Thea Osric",
    "last": "Brannock Vale Okonedo Quill Marchbank Tennick Aldous Ferrow Lindqvist Pell Harrowgate Dunmore",
    "town": "Tillmouth Dunwick Eastmere Harrowby Calder Wexcombe Norhaven Ashmoor Pellworth Stanmere",
    "body": "council board agency committee company union hospital ministry university court trust",
    "thing": "bridge budget vaccine harbour school railway reservoir library levy contract clinic airport "
    "factory pension tunnel market stadium forest pipeline museum",
    "plan": "plan review project scheme inquiry proposal repair sale study programme",
    "day": "Monday Tuesday Wednesday Thursday Friday",
    "month": "January February March April June July September October November",
    "kind": "new old local regional northern public rural temporary central eastern larger second",
    "people": "residents workers parents farmers drivers patients students owners nurses visitors",
    "act": "close open fund delay expand replace inspect rebuild move sell",
    "awful": "corrupt disgusting evil shocking outrageous sinister insane treasonous",
    "villain": "elites globalists liars puppets traitors crooks",
    "object": "sofa sandwich toaster houseplant sock printer casserole doorknob",
    "mood": "visibly reportedly proudly quietly bravely wearily",
}
_SHARED = (
    "The {kind} {thing} in {town} has served {people} for {n} years.",
    "A {plan} to {act} the {thing} came before the {body} in {month}.",
    "Some {people} from {town} want the {body} to {act} the {kind} {thing}.",
    "There are {n} {people} near the {thing} and its {kind} {thing}.",
)
_MANNERS = (
    (
        "{town} {body} votes to {act} {kind} {thing}",
        '"We expect to {act} the {thing} by {month}," {first} {last} said on {day}.',
        "The {body} estimated that the {plan} would cost {n} million, according to a {month} report.",
        "{first} {last}, a spokeswoman for the {body}, declined to comment on the {kind} {plan}.",
        "Officials in {town} said {day} that about {n} percent of {people} used the {thing}.",
    ),
    (
        "SHOCKING: The {awful} Truth About The {town} {thing}!",
        "Wake up, {people}, because the {awful} {villain} are LYING to you about the {thing}!",
        "Why won't the mainstream media tell {people} the {awful} truth about {town}?",
        "Everyone knows the {thing} {plan} is a totally {awful} cover-up by the {villain}!",
        "Share this {awful} {thing} story before the {villain} in {town} censor it!",
    ),
    (
        "Area Man {mood} Marries {object} To Avoid {thing}",
        "Local man {first} {last}, {n}, {mood} confirmed that his {object} now runs the {body}.",
        '"Honestly, I just really love this {object}," he {mood} told {people}, sighing at the {thing}.',
        "At press time, the {object} had {mood} been elected to {act} the {thing}.",
        "Sources {mood} added that the {kind} {object} was, like, pretty much fine with {town}.",
    ),
    (
        "Perhaps {town} should {act} its {thing}",
        "I suspect that my {people} might prefer a {kind} {thing}, though I could be wrong.",
        "Perhaps we ought to {act} our {thing}; perhaps the {body} should wait until {month}.",
        "It seems to me, on balance, that the {kind} {plan} may suit {town}.",
    ),
    (
        "{n} tips for your next {thing} visit",
        "First, pack your {object} and book the {kind} {thing} before {month}.",
        "Next, enjoy a lovely walk around {town} with your favourite {object}.",
        "Finally, relax beside the {thing} and treat yourself to a wonderful {object}.",
    ),
)


def rows(count=90, *, labels=NEWS, publishers=6, sentences=20, noise=0.0, seed=0):
    """Rows as in a table, the labels in turn, with so many publishers for each label.

    The first label is written like reporting, the second like a rant, the third like satire; there are five
    manners. A share `noise` of the rows is written in another label's. Each seed has its own publishers.
    """
    pick = random.Random(seed)
    made = []
    for number in range(count):
        kind = number % len(labels)
        title, *own = _MANNERS[pick.randrange(len(labels)) if pick.random() < noise else kind]
        length = pick.randint(sentences, sentences * 3 // 2)
        lines = [_fill(pick.choice(own if line % 3 < 2 else _SHARED), pick) for line in range(length)]
        site = f"gazette-{seed}-{number % (len(labels) * publishers)}.example"
        made.append(
            {
                "id": f"{seed}-{number}",
                "title": _fill(title, pick),
                "text": "\n".join(" ".join(lines[start : start + 3]) for start in range(0, length, 3)),
                "label": labels[kind],
                "publisher": site,
                "url": f"https://www.{site}/news/{number}",
                "date": f"{pick.randint(2018, 2024)}-{pick.randint(1, 12):02}-{pick.randint(1, 28):02}",
            }
        )
    return made


def examples(count=90, **options):
    return [
        Example(Article(row.pop("text"), row.pop("title")), row.pop("label"), row.pop("publisher"), row)
        for row in rows(count, **options)
    ]


def write(path, table):
    """Save rows as .jsonl, .csv or .tsv, and return the path."""
    path = Path(path)
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(row) + "\n" for row in table)
        else:
            writer = csv.DictWriter(file, list(table[0]), delimiter="\t" if path.suffix == ".tsv" else ",")
            writer.writeheader()
            writer.writerows(table)
    return path


def _fill(template, pick):
    def word(slot):
        return str(pick.randint(12, 95)) if slot[1] == "n" else pick.choice(_WORDS[slot[1]].split())

    return re.sub(r"\{(\w+)\}", word, template)
