"""A text's opening words in their order, for networks."""

from typing import Literal

import numpy as np
from pydantic import Field

from winnow.model.arrays import Array, Arrays
from winnow.model.inputs.wording import TokenChoice
from winnow.model.vectors import Vector
from winnow.text.keys import look_up


class Tokens(TokenChoice):
    """Arrays: `vocabulary` (sorted keys). A row holds places in it, from 1; unknown words are passed over."""

    kind: Literal["tokens"] = "tokens"
    length: int = Field(300, ge=8, le=10_000)
    max_terms: int = Field(10_000, ge=1, le=1_000_000)
    vectors: str | None = None  # a GloVe or fastText text file, read only in training
    vectors_sha256: str | None = None  # so that cached work is not reused once the file has changed

    def encode(self, measurement: Array, arrays: Arrays) -> Vector:
        places = look_up(arrays["vocabulary"], measurement)[1][: self.length]
        return Vector(self.length, np.arange(len(places)), (places + 1).astype(np.float32))
