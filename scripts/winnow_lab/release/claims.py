"""Fits the weights that find claims, and measures them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import average_precision_score

from winnow.article import Article
from winnow.claims import SHOWN, find_claims
from winnow.model.sentences import SentenceModel
from winnow.text.document import analyse
from winnow_lab.release.sentences import fit
from winnow_lab.release.sources import Record, records

DEBATES = "sentences/checkworthy_2024"
C = 3.0
HELD = 0.5  # A sentence holds a claim if it has this share of the claim's content words.
STEM = 5  # letters


def refit(data: Path, out: Path) -> Iterable[str]:
    """Writes the weights to the file `out`."""
    training = [row for row in records(data, DEBATES) if row["split"] != "dev_test"]
    documents = [analyse(Article(row["text"]), clean=False) for row in training]
    labels = np.array([row["label"] == "Yes" for row in training])
    sentences = [len(document.bounds) - 1 for document in documents]
    model = fit(documents, labels.repeat(sentences), in_context=True, c=C)
    model.save(out)

    yield f"Average precision on checkworthy_2024's dev_test: {average_precision(data, model):.3f}"
    pairs = solid_pairs(data)
    choices: dict[str, Callable[[Article], Sequence[str]]] = {
        "the top three": lambda article: [claim["text"] for claim in find_claims(article, model=model)],
        "the first three": lambda article: analyse(Article(article.text)).sentences()[:SHOWN],
        "the headline and the first two": lambda article: analyse(article).sentences()[:SHOWN],
        "any sentence": lambda article: analyse(article).sentences(),
    }
    for name, choose in choices.items():
        yield f"Of {len(pairs)} checked claims, {holding(pairs, choose):.1%} are in {name}"


def average_precision(data: Path, model: SentenceModel | None = None) -> float:
    rows = [row for row in records(data, DEBATES) if row["split"] == "dev_test"]
    scores = [find_claims(Article(row["text"]), None, model=model)[0]["score"] for row in rows]
    return float(average_precision_score([row["label"] == "Yes" for row in rows], scores))


def solid_pairs(data: Path) -> list[Record]:
    """Articles with a checked claim that one of MisInfoText's annotators found them to make."""
    pairs = records(data, "claim-matching/article-to-factcheck")
    return [pair for pair in pairs if "right" in pair.get("alignment", ())]


def holding(pairs: Sequence[Record], choose: Callable[[Article], Sequence[str]]) -> float:
    """The share of pairs in which one of the chosen sentences holds the claim."""
    held = 0
    for pair in pairs:
        claim = _stems(pair["claim"])
        chosen = choose(Article(pair["text"], pair.get("title") or ""))
        held += any(len(claim & _stems(sentence)) >= HELD * len(claim) for sentence in chosen)
    return held / len(pairs)


def _stems(text: str) -> set[str]:
    document = analyse(Article(text), clean=False)
    content = document.keep(document.has("word") & ~document.has("stop"))
    return {token.lower()[:STEM] for token in content.tokens}
