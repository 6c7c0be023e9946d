"""The libraries of the `lab` extra, which a reader never installs."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from winnow.errors import WinnowError


def require(*libraries: str) -> None:
    if missing := [name for name in libraries if not find_spec(name)]:
        raise WinnowError(
            "lab-missing",
            f'This needs {", ".join(missing)}, from the `lab` extra. In a clone, run: pip install ".[lab]"',
        )


def import_needing_openmp(module: str) -> ModuleType:
    """LightGBM and XGBoost need OpenMP, which macOS lacks."""
    try:
        return import_module(module)
    except (OSError, ValueError) as error:
        if "libomp" not in str(error):
            raise
        raise WinnowError(
            "openmp-missing", "LightGBM and XGBoost need OpenMP, which is missing. Run `brew install libomp`."
        ) from error
