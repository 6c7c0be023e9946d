"""Invented web pages: one story in many layouts, and pages that are no article."""

import json

HEADLINE = "Marlby council delays vote on flood barrier after cost doubles"
PARAGRAPHS = [
    "Councillors in Marlby put off a vote on the town's flood barrier on Tuesday after engineers told them "
    "that its cost had doubled in two years.",
    "The barrier was approved in principle after the river Tane broke its banks and damaged more than two "
    "hundred homes. It was expected to be finished by next winter.",
    "“We cannot sign a cheque until we know what we are buying,” said Odile Farrant, who chairs the finance "
    "committee. She asked officials for a second estimate.",
    "The contractor blamed the price of steel and a survey that found soft clay under the east bank, "
    "according to a report published before the meeting.",
    "Residents of Weir Street, where the water rose highest, watched from the public gallery. Several said "
    "afterwards that they had been unable to insure their houses.",
    "The regional water authority has offered to pay a third of the bill, but its offer lapses in March. A "
    "spokesman said it had not been asked for more time.",
    "The council will return to the question next month, when it also sets the budget for the coming year.",
]
TEXT = "\n".join(PARAGRAPHS)
H1 = f"<h1>{HEADLINE}</h1>"
MENU = "<nav><a href='/'>Home</a> <a href='/news'>News</a> <a href='/opinion'>Opinion</a></nav>"
FOOTER = (
    "<footer><p>The Marlby Courier is published by Tane Valley Newspapers. All rights reserved.</p></footer>"
)
TEASERS = [
    (
        "Ferry crews vote to strike over winter rota",
        "Sailings could stop for a week, the union said on Monday.",
    ),
    (
        "Orchard school wins national science prize",
        "Its pupils built a weather station from scrap, judges were told.",
    ),
    (
        "Police seek driver after crash on ring road",
        "A cyclist was taken to hospital, and officers said he was stable.",
    ),
    (
        "Rovers sack manager after seventh defeat",
        "The club announced that his deputy would take charge on Saturday.",
    ),
    (
        "Hospital waiting list falls for third month",
        "Managers said weekend clinics had made most of the difference.",
    ),
    (
        "Old mill to become forty flats and a cafe",
        "The plan was approved although neighbours had objected to it.",
    ),
    (
        "Rare heron draws crowds to the salt marsh",
        "Wardens asked visitors to keep to the paths while it was feeding.",
    ),
    (
        "Bus fares frozen until the end of next year",
        "The operator said passenger numbers were back to their old level.",
    ),
]


def each(template, texts=PARAGRAPHS):
    return "".join(template.format(text) for text in texts)


def teasers(template):
    return "".join(template.format(title=title, lead=lead, n=n) for n, (title, lead) in enumerate(TEASERS))


def linked_data(**thing):
    return f'<script type="application/ld+json">{json.dumps(thing)}</script>'


def page(body, head="", title=f"{HEADLINE} | Marlby Courier"):
    return f"<!doctype html><html><head><title>{title}</title>{head}</head><body>{body}</body></html>"


def story(inside="", head="", after=""):
    """The story in an ordinary layout, with something put in the middle of it or after it."""
    body = each("<p>{}</p>", PARAGRAPHS[:3]) + inside + each("<p>{}</p>", PARAGRAPHS[3:])
    return page(f"{MENU}<main><article>{H1}<div>{body}</div></article>{after}</main>{FOOTER}", head)


BODY = each("<p>{}</p>")
OTHER_STORY = each("<p>{}</p>", [f"{title}, it emerged this week. {lead} " * 2 for title, lead in TEASERS])
NEWS_HEAD = '<meta property="og:type" content="article">' + linked_data(
    **{"@type": "NewsArticle", "headline": HEADLINE, "datePublished": "2031-03-04T09:00:00Z"}
)

LAYOUTS = {
    "hand-written": f"<article>{H1}{BODY}</article>",
    "no body tag": f"<title>{HEADLINE}</title><article>{H1}{BODY}</article>",
    "no container": page(H1 + BODY),
    "ordinary": story(head=NEWS_HEAD),
    "line breaks in a table": page(
        f"<table><tr><td>{MENU}</td><td><b>{HEADLINE}</b><br>{'<br><br>'.join(PARAGRAPHS)}</td></tr></table>"
    ),
    "divs for paragraphs": page(
        f"{MENU}{H1}<div>{each('<div class=para>{}</div>')}</div>{FOOTER}", NEWS_HEAD
    ),
    "a wrapper for each paragraph": page(f"<article>{H1}{each('<div><div><p>{}</p></div></div>')}</article>"),
    "unclosed paragraphs": page(f"<article>{H1}{each('<p>{}')}</article>"),
    "custom elements": page(f"<news-story>{H1}{each('<news-para>{}</news-para>')}</news-story>"),
    "shadow root": page(f"<news-story><template shadowrootmode=open>{H1}{BODY}</template></news-story>"),
    "in a form": page(f"<form>{MENU}{H1}<div>{BODY}</div></form>"),
    "in a wrapper named like clutter": page(f"{H1}<div class=sidebar-left><div>{BODY}</div></div>{FOOTER}"),
    "paragraphs named like clutter": page(f"<article>{H1}{each('<p class=share-quote>{}</p>')}</article>"),
    "streamed into a hidden element": page(f"{MENU}<div hidden><article>{H1}{BODY}</article></div>"),
    "two unlike halves": page(
        f"<article>{H1}<div class=free>{each('<p>{}</p>', PARAGRAPHS[:3])}</div>"
        f"<section class=rest>{each('<p>{}</p>', PARAGRAPHS[3:])}</section></article>"
    ),
    "after the end of the document": page(MENU) + f"<article>{H1}{BODY}</article>",
    "longer comments": story(
        after=f"<div id=comments>{each('<div class=comment>{}</div>', [OTHER_STORY] * 9)}</div>"
    ),
    "an endless page": story(after=f"<article><h1>Ferry crews vote</h1><div>{OTHER_STORY}</div></article>"),
    "a cookie dialog": story(
        after="<div role=dialog><p>We and our partners use cookies to personalise content.</p></div>"
    ),
}

_CONSENT = [
    "We and our 212 partners store and access information on your device, such as cookies, and process "
    "personal data such as unique identifiers to show you personalised ads and content.",
    "With your permission we may also use precise location data. Some of our partners do not ask for your "
    "consent and rely on their legitimate interest, to which you may object at any time.",
    "If you choose Accept all, we will also use cookies to develop new services, to measure how well our "
    "advertising works and to understand the audience that visits our pages.",
    "You can change your mind whenever you like by following the privacy settings link at the foot of each "
    "page. Your choices apply to this website only.",
]
_OPENING = each("<p>{}</p>", PARAGRAPHS[:4])

FRONT_PAGES = {
    "cards": teasers("<div class=card><a href=/{n}><img src=x><h3>{title}</h3></a><p>{lead}</p></div>"),
    "articles": teasers(
        "<article><h2><a href=/{n}>{title}</a></h2><p>{lead} {lead}</p><time>1h</time></article>"
    ),
    "links only": f"<ul>{teasers('<li><a href=/{n}>{title}</a></li>')}</ul>",
    "whole cards linked": teasers("<a href=/{n}><div><span>{title}</span><p>{lead}</p></div></a>"),
    "a lead story": f"<section><h2><a href=/lead>{HEADLINE}</a></h2><p>{PARAGRAPHS[0]}</p></section>"
    + teasers("<section><h3><a href=/{n}>{title}</a></h3><p>{lead}</p></section>"),
    "a blog's excerpts": teasers(
        "<div class=post><h2><a href=/{n}>{title}</a></h2><span class=author>By Ines Varga</span>"
        "<div class=entry-content><p>{title}, it emerged this week. {lead} More […]</p></div></div>"
    ),
    "a table": f"<table>{teasers('<tr><td><a href=/{n}>{title}</a><br>{lead}</td></tr>')}</table>",
}

WALLS = {
    "consent page": page(f"<h1>Before you continue to the Marlby Courier</h1>{each('<p>{}</p>', _CONSENT)}"),
    "consent under the story's metadata": page(
        f"<article>{H1}{each('<p>{}</p>', _CONSENT)}<button>Accept all</button></article>", NEWS_HEAD
    ),
    "consent dialog alone": page(
        f"{H1}<div class=cookie-wall>{each('<p>{}</p>', _CONSENT)}</div>", NEWS_HEAD
    ),
    **{
        f"paywall: {plea}": page(
            f"<article>{H1}{_OPENING}<div class=gate><p>{plea}</p></div></article>", NEWS_HEAD
        )
        for plea in (
            "Subscribe to continue reading.",
            "Sign in to continue",
            "To read the full story, please log in or subscribe.",
            "This article is for subscribers only.",
            "This post is for paid subscribers",
            "You have reached your limit of free articles this month.",
            "Create a free account to keep reading",
            "Want to keep reading? Become a member today.",
            "Continue reading with a digital subscription.",
            "Unlock this article with a subscription",
            "The rest of this story is available to subscribers.",
        )
    },
    "paywall in a dialog": page(
        f"<article>{H1}{_OPENING}</article><dialog open><h2>Sign in to read on</h2></dialog>", NEWS_HEAD
    ),
    "paywall declared": page(
        f"<article>{H1}{_OPENING}</article>",
        linked_data(**{"@type": "NewsArticle", "isAccessibleForFree": False}),
    ),
}

OTHER_PAGES = {
    "product": page(
        "<h1>Tane kettle</h1><span>£39.99</span><button>Add to cart</button><div><p>It boils a cup in "
        "forty seconds, and its quality steel body keeps water warm for an hour.</p><ul><li>1.7 litres</li>"
        "<li>Free shipping when you order today</li><li>Two-year guarantee</li></ul></div>",
        linked_data(**{"@type": "Product"}),
        "Tane kettle",
    ),
    "service": page(
        "<h1>Roof repairs</h1>"
        + each(
            "<section><h2>{0}</h2><p>Our team offers quality {0} services locally. Contact us for a "
            "free estimate and discover our solutions.</p></section>",
            ("slating", "guttering", "chimney", "insulation"),
        ),
        '<meta property="og:type" content="website">',
        "Roof repairs",
    ),
    "forum": page(
        "<h1>Bike chain keeps slipping?</h1>"
        + each(
            "<div class=message><a href=/u>spokes</a> <time>2 days ago</time><div class=text><p>{}</p></div>"
            "<button>Reply</button></div>",
            (
                "I changed my chain last week and now it slips whenever I stand up. What did I get wrong?",
                "I had the same thing on my tourer, and for me it turned out to be a worn cassette.",
                "Check the hanger too. I bent mine without noticing and it drove me mad for a month.",
                "Thanks, I'm going to order a cassette tonight and I will let you all know how I get on.",
            ),
        ),
        linked_data(**{"@type": "DiscussionForumPosting"}),
        "Bike chain keeps slipping?",
    ),
    "not found": page(f"{MENU}<h1>Not found</h1><p>The page you asked for is not here.</p>", title="404"),
    "an application's empty shell": page("<div id=root></div><noscript>Please enable JavaScript.</noscript>"),
}
