"""A recipe: a model described as data."""

import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from winnow.errors import WinnowError
from winnow.model.inputs import Input
from winnow.model.settings import Settings
from winnow.text.analyses import ANALYSES, LATEST
from winnow_lab.algorithms import MODULES

BUILT_IN = Path(__file__).parents[1] / "recipes"


class Method(Settings):
    algorithm: str
    params: dict[str, Any] = Field(default_factory=dict)
    grid: dict[str, list[Any]] = Field(default_factory=dict)  # searched on the folds, by accuracy
    # "classes" makes them weigh the same; "publishers" also weighs rows by 1/√(their publisher's size).
    balance: Literal["none", "classes", "publishers"] = "none"

    @field_validator("algorithm")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in MODULES:
            raise ValueError(f"choose one of {', '.join(MODULES)}")
        return name


class BaseLearner(Method):
    label: str | None = None
    inputs: tuple[str, ...] = Field(min_length=1)


class Caution(Settings):
    """The out-of-fold error rates that the thresholds of a news model allow."""

    false_alarms: float = Field(default=0.02, ge=0, le=1)  # reliable articles called unreliable
    false_satire: float = Field(default=0.01, ge=0, le=1)  # other articles called satire
    missed: float = Field(default=0.05, ge=0, le=1)  # unreliable articles called reliable


class Recipe(Settings):
    name: str
    analysis: str = LATEST
    clean: bool = True  # leave out boilerplate
    claims: bool = False  # rates short claims, so it is never shown in the badge
    even_headlines: bool = False  # hide some headlines, so that a missing one gives no class away
    excerpts: bool = False  # also learn from short passages of the articles
    folds: int = Field(default=5, ge=2)
    inputs: dict[str, Input]
    learners: dict[str, BaseLearner] = Field(min_length=1)
    meta: Method = Method(algorithm="logistic")
    genre: BaseLearner | None = None  # fitted when some examples are labelled `not-news`
    caution: Caution = Caution()

    @field_validator("analysis")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in ANALYSES:
            raise ValueError(f"choose one of {', '.join(ANALYSES)}")
        return name

    @model_validator(mode="after")
    def _inputs_exist(self) -> Self:
        for learner in filter(None, (*self.learners.values(), self.genre)):
            if unknown := set(learner.inputs) - self.inputs.keys():
                raise ValueError(f"a learner reads {unknown.pop()!r}, which is not among the inputs")
        return self


def load_recipe(name_or_path: str) -> Recipe:
    built_in = {path.stem: path for path in sorted(BUILT_IN.glob("*.toml"))}
    path = built_in.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise WinnowError(
            "no-recipe", f"There is no recipe '{path}'. Name a TOML file or one of {', '.join(built_in)}."
        )
    try:
        return Recipe.model_validate({"name": path.stem} | tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        steps = list(map(str, first["loc"]))
        if steps[:1] == ["inputs"]:
            del steps[2:3]  # pydantic adds the input's kind.
        cause = "there is no such setting" if first["type"] == "extra_forbidden" else first["msg"]
        place = ".".join(steps) or "the top level"
        message = f"Mend {place} in {path}: {cause.removeprefix('Value error, ')}."
        raise WinnowError("bad-recipe", message) from error
    except ValueError as error:
        raise WinnowError("bad-recipe", f"{path} is not TOML in UTF-8: {error}. Mend it.") from error
