"""The invented story among other things: every setting, crossed with every kind of intruder."""

from support.web_pages import FOOTER, H1, MENU, NEWS_HEAD, PARAGRAPHS, TEASERS, each, page

RANTS = [
    "They are all in on it and the papers will never tell you! Wake up, people, these crooks have robbed us "
    "blind for years and not one of them has gone to prison.",
    "What a total disgrace. The so-called experts know exactly who is getting rich from this barrier, and "
    "they "
    "think we are too stupid to notice. Share this everywhere!",
    "I have lived here forty years and I have never seen such a shower of liars. Sack the lot of them!",
]
PERKS = [
    "Read every story from the Courier on your phone, tablet and computer, with fewer ads.",
    "Members also get the daily puzzles, our weekend magazine and invitations to events.",
    "Your first three months cost one pound, and you can leave whenever you like.",
]
NAMES = [
    "Ines V",
    "weirstreet",
    "Tom Okoro",
    "marlby_mum",
    "Petra",
    "oldsalt",
    "J. Rook",
    "Dunlin",
    "Kit Ames",
]


def items(template, count, outer="{}"):
    def item(n):
        title, lead = TEASERS[n % len(TEASERS)]
        lead = f"{title}, it emerged this week. {lead}"
        return template.format(
            n=n, title=title, lead=lead, rant=RANTS[n % 3], name=f"{NAMES[n % 9]}{n // 9 or ''}"
        )

    return outer.format("".join(map(item, range(count))))


# Each is an item, and what holds the items.
LISTS = {
    "replies with a time": (
        "<div><b>{name}</b> <small>{n} hours ago</small><p>{rant}</p></div>",
        "<div>{}</div>",
    ),
    "replies with a button": ("<li><p>{rant}</p><p>{rant}</p><button>Reply</button></li>", "<ol>{}</ol>"),
    "replies with a name": (
        "<div class=x7><strong>{name}</strong><p>{rant}</p></div>",
        "<section>{}</section>",
    ),
    "replies with a linked name": ("<div><a href=/u/{n}>{name}</a><div>{rant}</div></div>", "<div>{}</div>"),
    "replies under a heading": ("<p>{rant}</p>", "<h3>What readers are saying</h3><div>{}</div>"),
    "replies in a headed section": (
        "<div>{rant}</div>",
        "<section><h2>41 comments</h2><div>{}</div></section>",
    ),
    "replies signed below": ("<div class=q><p>{rant}</p><span>{name}, 4 March 2031</span></div>", "{}"),
    "replies with no wrappers": ("<h5>{name} says:</h5><p>{rant}</p>", "<div>{}</div>"),
    "replies named in headings": ("<article><h4>{name}</h4><p>{rant}</p></article>", "<div>{}</div>"),
    "replies as definitions": ("<dt>{name}, 10:{n:02}</dt><dd>{rant}</dd>", "<dl>{}</dl>"),
    "replies in a table": ("<tr><td>{name}</td><td>{rant}</td></tr>", "<table>{}</table>"),
    "threaded replies": (
        "<div class=t><i>{name}</i> <time>3d</time><p>{rant}</p>"
        "<div class=t><i>{name}</i> <time>2d</time><p>{rant}</p></div></div>",
        "<div>{}</div>",
    ),
    "replies named so": ("<div class=comment>{rant}</div>", "<div id=comments>{}</div>"),
    "teasers in a list": ("<li><a href=/{n}><b>{title}</b></a><p>{lead}</p></li>", "<div><ul>{}</ul></div>"),
    "teasers as articles": ("<article><h3><a href=/{n}>{title}</a></h3><p>{lead}</p></article>", "{}"),
    "teasers linked whole": ("<a href=/{n}><div><h3>{title}</h3><p>{lead}</p></div></a>", "<div>{}</div>"),
    "teasers with a link below": (
        "<div><h4>{title}</h4><p>{lead}</p><a href=/{n}>More</a></div>",
        "<div>{}</div>",
    ),
    "teasers with no wrappers": ("<h3><a href=/{n}>{title}</a></h3><p>{lead}</p>", "<div>{}</div>"),
    "teasers on one line": ("<p><a href=/{n}>{title}</a> {lead}</p>", "<div>{}</div>"),
    "teasers with pictures": ("<div><a href=/{n}><img src=x></a><p>{lead}</p></div>", "<div>{}</div>"),
    "teasers of other sites": (
        "<div><h3><a href=https://herald.example/{n}>{title}</a></h3><p>{lead}</p></div>",
        "<section>{}</section>",
    ),
    "long teasers": (
        "<li><a href=/{n}>{title}</a><p>{lead} {lead}</p><p>{lead} {lead}</p></li>",
        "<ul>{}</ul>",
    ),
    "teasers under a heading": (
        "<div><h3>{title}</h3><p>{lead}</p></div>",
        "<div><h2>More stories</h2>{}</div>",
    ),
    "teasers cut short": ("<div><p>{lead} And then…</p></div>", "<div>{}</div>"),
    "a feed": ("<li><time>09:{n:02}</time> {lead}</li>", "<ul>{}</ul>"),
    "a feed of boxes": ("<div><span>{n} min ago</span><h4>{title}</h4><p>{lead}</p></div>", "<div>{}</div>"),
    "a feed of whole stories": (
        "<article><h2>{title}</h2><p>{lead}</p><p>{lead}</p><p>{lead}</p></article>",
        "{}",
    ),
    "a table": ("<tr><td>{n}</td><td>{title}</td><td>{lead}</td></tr>", "<table><tbody>{}</tbody></table>"),
}

OFFERS = {
    "perks": f"<div class=k2><h3>Members only</h3><ul>{each('<li>{}</li>', PERKS)}</ul></div>",
    "perks and a button": f"<div>{each('<p>{}</p>', PERKS)}<a href=/join>Subscribe</a></div>",
    "perks alone": f"<section><h4>The best of Marlby</h4>{each('<p>{}</p>', PERKS)}</section>",
    "many plans": each(f"<div><h3>Start your free trial</h3>{each('<p>{}</p>', PERKS)}</div>", range(12)),
    "one line": "<p>Sign up for our morning newsletter and get the day's news in your inbox.</p>",
    "a question": "<p>Enjoying this story? Subscribe today for unlimited access to local journalism.</p>",
    "a form": "<form><p>The day's best reads from Marlby, sent at seven each morning.</p><input></form>",
    "a plea": "<div><p>Subscribe to continue reading.</p><p>Already a subscriber? Log in.</p></div>",
}

# Where a story stands on its page. Intruders come `before`, `inside` or `after` it.
SETTINGS = {
    "plain": "<div>{h1}{before}<div>{first}{inside}{rest}</div>{after}</div>",
    "article": "<main>{before}<article>{h1}{first}{inside}{rest}</article>{after}</main>",
    "all in one article": "<article>{h1}{before}<div class=z1>{first}{inside}{rest}</div>{after}</article>",
    "headline apart": "<header>{h1}</header>{before}<div><div>{first}{inside}{rest}</div></div>"
    "<div>{after}</div>",
    "no wrapper": "{before}{h1}{first}{inside}{rest}{after}",
}

_BOX = f"<aside><h3>In brief</h3><p>{TEASERS[0][1]} {TEASERS[1][1]}</p></aside>"
SPLITS = {
    "unlike boxes": "<div>{h1}<div class=a>{first}</div>"
    + _BOX
    + "<section><div class=b>{rest}</div></section></div>",
    "nameless boxes": "<div>{h1}<div>{first}</div><hr><section><div><div>{rest}</div></div></section></div>",
    "a named opening": "<div>{h1}<div class=entry-content>{first}</div>"
    + _BOX
    + "<div class=k>{rest}</div></div>",
    "a named ending": "<main>{h1}<div class=k>{first}</div>"
    + _BOX
    + "<div class=article-body>{rest}</div></main>",
    "a bare opening": "<div>{h1}{first}" + _BOX + "<div><div>{rest}</div></div></div>",
    "a bare ending": "<div>{h1}<div><div>{first}</div></div>" + _BOX + "{rest}</div>",
    "opening with the headline": "<div><div>{h1}{first}</div>" + _BOX + "<section>{rest}</section></div>",
    "two articles": "<article>{h1}{first}</article>" + _BOX + "<div class=more>{rest}</div>",
    **{
        f"unclosed {box}": f"<article>{{h1}}{{first}}<{box}><h4>This month</h4>"
        "<a href=/buy>Buy it</a>{rest}</article>"
        for box in (
            "div class=promo",
            "div class=newsletter-box",
            "aside",
            "div class=related",
            "div",
            "figure",
        )
    },
    "unclosed among divs": "<div>{h1}<div>{first}<div class=ad><span>Advertisement</span>{rest}</div></div>",
    "unclosed with a blurb": "<article>{h1}{first}<div class=promo><p>Sign up for our newsletter "
    "to get the day's news in your inbox.</p>{rest}</article>",
}


def crowded(setting, paragraphs=PARAGRAPHS, cut=2, **intruders):
    first, rest = (each("<p>{}</p>", part) for part in (paragraphs[:cut], paragraphs[cut:]))
    parts = {"before": "", "inside": "", "after": "", **intruders}
    return page(MENU + setting.format(h1=H1, first=first, rest=rest, **parts) + FOOTER, NEWS_HEAD)
