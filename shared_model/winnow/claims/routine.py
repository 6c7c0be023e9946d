"""Results, prices and listings. They are full of figures, and nobody disputes them."""

import re

import numpy as np

from winnow.model.arrays import Array
from winnow.text.document import Document
from winnow.text.keys import Keys, Mask, key, look_up

DISCOUNT = 0.7  # of a routine sentence's score
ROUTINE_SHARE = 0.3  # An article with so many sentences of routine words is routine throughout.


def _keys(words: str) -> Keys:
    return np.sort(np.array([key(word) for word in words.split()], np.uint32))


_SPORT_AND_LISTINGS = _keys("""
    assists averaged baseball basketball batting birdie birdies bogey champions championship championships
    coach coaches cricket cup defenseman derby equaliser equalizer finals first-half fixture fixtures
    football game games goal goalie goalkeeper goals half-time halftime hat-trick homer homers inning
    innings kickoff league match matches medal medals midfielder mlb nba nfl nhl pitcher players playoff
    playoffs postseason preseason qualifier quarter-final quarter-finals quarterback quarterfinal
    quarterfinals rbi rebounds rookie rugby scored scorer scoring season seasons second-half semi-final
    semi-finals semifinal semifinals shutout soccer stoppage striker teammate teammates tennis touchdown
    touchdowns tournament unbeaten wicket wickets winger yards
    album episode episodes grossed premiere premieres sequel tickets trailer
    discount discounted pre-order preorder priced retails showers sunny""")
_MARKETS = _keys("""bourse brent dividend dow ebitda equities ftse futures intraday nasdaq nikkei premarket
    s&p sensex shares stock stocks stoxx traded""")
_MOVES = _keys("""added advanced climbed closed declined down dropped edged ended fell flat gained higher
    jumped lost lower plunged rallied rose sank shed slid slipped soared surged tumbled up""")
_CONTESTS = _keys(
    "beat beaten beating beats defeat defeated draw drew lead led loss lost victory win wins won"
)
_SERIOUS = _keys("""abuse accused alleged arrested banned bribes charged concussion court deaths died doping
    election fraud government guilty illegal killed law lawsuit police senate sued tax taxes taxpayers vaccine
    vote voted votes""")
_SCORELINE = re.compile(r"\b\d{1,3} ?[-–] ?\d{1,3}\b")


def discounts(document: Document) -> Array:
    """What to multiply each sentence's score by."""
    starts = document.bounds[:-1]

    def count(tokens: Mask) -> Array:
        return np.add.reduceat(tokens, starts, dtype=np.intp)

    sport, markets, moves, contests, serious = (
        count(look_up(words, document.keys)[0])
        for words in (_SPORT_AND_LISTINGS, _MARKETS, _MOVES, _CONTESTS, _SERIOUS)
    )
    figures = count(document.has("number"))
    routine = (sport > 1) | (markets * moves * figures > 0)
    for sentence in (contests * figures).nonzero()[0].tolist():
        routine[sentence] |= bool(
            _SCORELINE.search(document.quote(*document.bounds[sentence : sentence + 2]))
        )

    # One such sentence among few says little about the article.
    share = (np.count_nonzero(routine | (sport + markets > 0)) - 1) / len(starts)
    degree = np.maximum(routine, np.clip(share / ROUTINE_SHARE, 0, 1) ** 2)
    factors: Array = 1 - DISCOUNT * degree * (serious == 0)
    return factors
