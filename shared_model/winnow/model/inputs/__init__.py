"""Inputs turn a document into a row of numbers, in two steps that training and serving share.

`measure(document)` needs nothing fitted, so training caches it.
`encode(measurement, arrays)` applies what was fitted.
"""

from typing import Annotated

from pydantic import Field

from winnow.model.inputs.linguistic import Linguistic
from winnow.model.inputs.sequence import Tokens
from winnow.model.inputs.terms import Terms
from winnow.model.inputs.topics import Topics

Input = Annotated[Linguistic | Terms | Tokens | Topics, Field(discriminator="kind")]
