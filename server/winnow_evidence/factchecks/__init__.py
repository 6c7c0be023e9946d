"""Published fact-checks: importing them, and finding those of a page or a claim."""

from winnow_evidence.factchecks.collection import FactChecks

__all__ = ["FactChecks"]
