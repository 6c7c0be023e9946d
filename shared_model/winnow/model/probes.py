"""Invented articles whose scores a bundle stores, to show that the code still reads it as was meant."""

from winnow.article import Article

PROBES = (
    Article(
        title="Harbour board delays vote on ferry fares",
        text="The Tillmouth harbour board on Tuesday put off a vote on raising ferry fares by 4.5%, "
        "according to a spokeswoman.\n“We haven’t seen the figures yet,” said Dr. Odile Brannock, "
        "who chairs the board. Officials estimated in March that about 1,200 people probably use "
        "the crossing each day. The operator did not respond to a request for comment.\nSign up for "
        "our newsletter.",
    ),
    Article(
        title="SHOCKING: What They Don't Want You To Know About Your Tap Water!",
        text="Wake up, folks! The corrupt elites are obviously lying to everyone... and the mainstream "
        "media won't say a word. Why? Because it's a totally disgraceful cover-up - the worst ever."
        " Insiders supposedly fear the truth (see https://tap.example/leak). Share this before it "
        "is censored! #water @tapwatch",
    ),
    Article(
        text="LOWER DUNWICK—Explaining that he had simply run out of other options, local man Perrin "
        "Vale, 34, reportedly married his sofa on Friday. 'Yeah, I mean, it's warm, it's soft and "
        "it never leaves,' he told reporters, wiping away tears of joy.",
    ),
)
