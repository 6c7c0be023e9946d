"""Saved web pages with their ground truth, as the public benchmarks lay them out."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from winnow.errors import WinnowError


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
                site=site_of(facts["url"]),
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


def site_of(url: str) -> str:
    """Near enough the registered domain, so that a site's subdomains share a fold."""
    labels = (urlsplit(url).hostname or "").split(".")
    national = len(labels) > 2 and len(labels[-1]) == 2 and len(labels[-2]) <= 3
    return ".".join(labels[-3 if national else -2 :])
