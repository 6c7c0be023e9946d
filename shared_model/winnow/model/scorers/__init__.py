"""Fitted learners as data: they run without the libraries that trained them."""

from winnow.model.scorers.contract import Scorer
from winnow.model.scorers.corrected import Corrected
from winnow.model.scorers.distances import Kernel, Neighbours
from winnow.model.scorers.gaussian import Gaussian
from winnow.model.scorers.graph import Graph
from winnow.model.scorers.linear import Linear

SCORERS: dict[str, type[Scorer]] = {
    scorer.kind: scorer for scorer in (Linear, Kernel, Neighbours, Gaussian, Graph, Corrected)
}
