"""An invented news story, as text and as a page."""

TITLE = "Harbour café to reopen after council approves repairs"
PARAGRAPHS = [
    "The harbour café in Port Ellery will reopen in May after the town council voted on Tuesday to spend "
    "£240,000 on repairs to the quay wall, officials said.",
    "The building has been closed since a storm in November washed away part of its foundations. Engineers "
    "told the council that the work would take about eleven weeks, and that the footpath along the quay "
    "would stay open for most of that time.",
    "“We looked at three options, and this was the only one that protects the whole quay,” said Maren "
    "Oakhurst, who chairs the finance committee. She said that about half of the money would come from a "
    "regional flood fund.",
    "Two of the nine councillors voted against the plan. One of them, Tobias Renwick, said in an interview "
    "that he supported the repairs but wanted a second estimate before the contract was signed.",
    "The café’s owner, Ilse Farrow, said she had kept four of her six staff on reduced hours through the "
    "winter. “It has been a long few months, and we are glad to have a date,” she said.",
    "According to a report published by the harbour authority last week, the wall was last inspected in "
    "2019. A spokesman for the authority said that inspections would now take place every two years. The "
    "council is due to choose a contractor at its next meeting, on 14 February.",
]
TEXT = "\n".join(PARAGRAPHS)
URL = "https://ellery-courier.example/news/harbour-cafe"


def page(paragraphs=PARAGRAPHS, title=TITLE, charset="utf-8"):
    body = "\n".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="{charset}"><title>{title}</title>
<meta property="og:type" content="article">
<meta property="article:published_time" content="2025-01-21T09:00:00Z"></head>
<body><nav><a href="/">Home</a> <a href="/news">News</a></nav>
<article><h1>{title}</h1>
{body}
</article><footer>The Ellery Courier</footer></body></html>"""
