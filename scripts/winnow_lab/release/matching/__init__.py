"""Fits the weights that match claims to fact-checks, and measures them."""

from winnow_lab.release.matching.fitting import refit

__all__ = ["refit"]
