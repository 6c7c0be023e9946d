"""The libraries of the `lab` extra, which a reader never installs."""

from importlib.util import find_spec

from winnow.errors import WinnowError


def require(*libraries: str) -> None:
    if missing := [name for name in libraries if not find_spec(name)]:
        raise WinnowError(
            "lab-missing",
            f'This needs {", ".join(missing)}, from the `lab` extra. In a clone, run: pip install ".[lab]"',
        )
