"""The bundles that users name."""

from os import PathLike
from pathlib import Path

from winnow.model.bundle import CARD, SHIPPED


def folder_of(model: str | PathLike[str]) -> Path:
    return SHIPPED if model == "shipped" else Path(model)


def card_in(folder: Path) -> str:
    """Saving drops a bundle's card, so whatever saves one again must pass it on."""
    return (folder / CARD).read_text("utf-8") if (folder / CARD).exists() else ""
