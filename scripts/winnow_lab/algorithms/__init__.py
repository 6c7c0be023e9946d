"""The learning algorithms that recipes name. Each is imported when used, as some need the `lab` extra."""

from importlib import import_module

from winnow_lab.algorithms.contract import Algorithm

MODULES = {"logistic": "linear", "linear_svm": "linear"}


def algorithm(name: str) -> Algorithm:
    found: Algorithm = getattr(import_module(f"{__name__}.{MODULES[name]}"), name)
    return found
