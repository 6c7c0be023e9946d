"""Saved web pages with their ground truth, as the public benchmarks lay them out."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from winnow.errors import WinnowError
from winnow_lab.datasets.publishers import publisher_of


@dataclass(frozen=True, slots=True)
class SavedPage:
    html: str
    url: str | None
    site: str
    kind: str
    """`news` for pages that come with their true `body`; otherwise their `page_type`."""
    body: str = ""


def read_pages(folder: Path) -> list[SavedPage]:
    """The pages in `html/ID.html.gz`, described by `ground-truth.json`."""
    try:
        truth = json.loads((folder / "ground-truth.json").read_bytes())
        return [
            SavedPage(
                html=gzip.decompress((folder / "html" / f"{name}.html.gz").read_bytes()).decode(
                    errors="replace"
                ),
                url=facts["url"],
                site=publisher_of("", facts["url"]) or name,
                kind=facts.get("page_type", "news"),
                body=facts.get("articleBody", ""),
            )
            for name, facts in truth.items()
        ]
    except (OSError, EOFError, ValueError, KeyError, AttributeError, TypeError) as error:
        raise WinnowError(
            "bad-data",
            f"Can't read the saved pages in {folder} ({error}). "
            "It needs ground-truth.json, and html/ID.html.gz for each page in it.",
        ) from error
