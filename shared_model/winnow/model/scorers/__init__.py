"""Fitted learners as data: they run without the libraries that trained them."""

from winnow.model.scorers.contract import Scorer
from winnow.model.scorers.linear import Linear

SCORERS: dict[str, type[Scorer]] = {scorer.kind: scorer for scorer in (Linear,)}
