"""What makes a factual sentence matter more or less in an article. Debates, which the weights come from,
have no headlines, match reports or market reports to learn this from.
"""

import numpy as np

from winnow.model.arrays import Array
from winnow.text.document import Document
from winnow.text.keys import key, look_up

# All in log-odds.
ON_THE_SUBJECT = 3.0  # for holding all of the headline's content words
HEADLINE = 2.5
USUAL = 1.0  # of those two, in an article with a headline
EARLY, EARLY_SENTENCES = 1.5, 4  # for the first sentence; it falls by 63% over so many
ROUTINE_WORD, ROUTINE_ARTICLE = -2.0, -3.5
ROUTINE_SHARE = 0.3  # An article with so many routine sentences is all routine.

# Results, prices and listings are full of figures, and nobody disputes them.
_ROUTINE = """
    assists batting birdie birdies bogey champions championship championships coach coaches defenseman
    derby equaliser equalizer finals fixture fixtures goalie goalkeeper goals halftime half-time hat-trick
    homer homers inning innings league matches medal medals midfielder mlb nba nfl nhl pitcher playoff
    playoffs postseason preseason quarter-final quarter-finals quarterback quarterfinal quarterfinals rbi
    rebounds rookie scored scorer scoring season seasons semi-final semi-finals semifinal semifinals
    shutout stoppage striker teammate teammates touchdown touchdowns tournament unbeaten wicket wickets
    winger yards
    bourse dividend dow ebitda equities ftse futures index intraday nasdaq nikkei premarket s&p sensex
    shares stocks stoxx traded
    album episode episodes grossed premiere premieres sequel tickets trailer discount discounted pre-order
    preorder priced retails showers sunny"""
_ROUTINE_KEYS = np.sort(np.array([key(word) for word in _ROUTINE.split()], np.uint32))


def relevance(document: Document) -> Array:
    """What to add to each sentence's log-odds."""
    starts = document.bounds[:-1]
    is_headline = document.headline[starts]
    early = EARLY * np.exp(-np.arange(len(starts)) / EARLY_SENTENCES)
    prominence = np.where(is_headline, HEADLINE, ON_THE_SUBJECT * _share_of_headline(document))
    prominence += early - EARLY - USUAL * is_headline[0]

    routine = np.logical_or.reduceat(look_up(_ROUTINE_KEYS, document.keys)[0], starts)
    # One routine sentence among few says little about the article.
    all_routine = min(max(routine.sum() - 1, 0) / len(routine) / ROUTINE_SHARE, 1)
    adjustments: Array = prominence + ROUTINE_WORD * routine + ROUTINE_ARTICLE * all_routine
    return adjustments


def _share_of_headline(document: Document) -> Array:
    subject = np.unique(document.keys[document.headline & document.has("word") & ~document.has("stop")])
    held = np.zeros((len(document.bounds) - 1, len(subject)), bool)
    if len(subject):
        found, words = look_up(subject, document.keys)
        held[document.bounds.searchsorted(found.nonzero()[0], "right") - 1, words] = True
    shares: Array = held.sum(axis=1) / max(len(subject), 1)
    return shares
