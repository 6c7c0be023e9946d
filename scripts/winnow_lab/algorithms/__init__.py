"""The learning algorithms that recipes name. Each is imported when used, as some need the `lab` extra."""

from collections.abc import Iterable

from winnow.model.sessions import require_runtime
from winnow_lab.algorithms.contract import Algorithm
from winnow_lab.extra import import_needing_openmp, require

_FAMILIES = {  # for each module: its algorithms, and what they need of the extra
    "linear": (("logistic", "linear_svm"), ()),
    "distances": (("rbf_svm", "neighbours"), ()),
    "bayes": (("naive_bayes",), ()),
    "trees": (("tree", "forest", "bagging", "adaboost"), ("onnx",)),
    "boosting": (("lightgbm", "xgboost"), ("onnx", "lightgbm", "xgboost")),
    "networks": (("cnn", "lstm", "gru", "bilstm_gru", "dense_network"), ("onnx", "torch")),
}
MODULES = {name: module for module, (names, _) in _FAMILIES.items() for name in names}


def require_algorithms(names: Iterable[str]) -> None:
    libraries = dict.fromkeys(library for name in names for library in _FAMILIES[MODULES[name]][1])
    if "onnx" in libraries:
        require_runtime()  # Or the model would be trained, and then fail to load.
    require(*libraries)


def algorithm(name: str) -> Algorithm:
    require_algorithms([name])
    found: Algorithm = getattr(import_needing_openmp(f"{__name__}.{MODULES[name]}"), name)
    return found
