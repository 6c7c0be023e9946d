"""An article's headline and sentences, as they stand in it."""

import numpy as np

from winnow.article import Article
from winnow.text.document import analyse

FEWEST_WORDS = 5  # Anything shorter is a caption, a byline or a button.
LONGEST = 1_000


def passages(article: Article) -> list[str]:
    """The headline comes first."""
    document = analyse(article)
    body = document.keep(~document.headline)
    changes = np.flatnonzero(np.diff(body.sentence) | np.diff(body.lines)) + 1
    sentences = (body.source.quote(run[0], run[-1]) for run in np.split(body.places, changes) if len(run))
    found = [article.title.strip(), *(text for text in sentences if len(text.split()) >= FEWEST_WORDS)]
    return list(dict.fromkeys(text[:LONGEST] for text in found if text))
