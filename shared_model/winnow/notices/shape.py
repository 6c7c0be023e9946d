"""A notice's share of the answer."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

NoticeKind = Literal[
    "pitch",
    "lookalike",
    "declared-satire",
    "chain",
    "paid",
    "press-release",
    "chatbot",
    "state-controlled",
    "opinion",
    "old",
]


class Notice(TypedDict):
    kind: NoticeKind
    text: Annotated[str, Field(description="What was noticed, in a sentence or two for the reader.")]
    quote: Annotated[str, Field(description="The words of the page, its markup or its address that show it.")]
