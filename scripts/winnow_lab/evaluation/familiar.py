"""Lets a bundle tell which publishers it was trained on, as a test on those flatters it."""

from collections.abc import Sequence
from hashlib import sha256

from winnow.model.manifest import Manifest
from winnow_lab.datasets.flags import FLAGGED
from winnow_lab.example import NOT_NEWS, Example

KEY = "publisher_hashes"


def remember_publishers(examples: Sequence[Example]) -> dict[str, str]:
    """For the manifest's provenance. The sites that someone flagged are their own business."""
    names = {each.publisher for each in examples if each.label != NOT_NEWS and FLAGGED not in each.columns}
    return {KEY: " ".join(sorted(_hash(name) for name in names if name))}


def familiar_rows(manifest: Manifest, examples: Sequence[Example]) -> int | None:
    """How many examples come from those publishers; None if the bundle does not say."""
    if not (seen := set(str(manifest.provenance.get(KEY, "")).split())):
        return None
    return sum(_hash(example.publisher) in seen for example in examples if example.publisher)


def _hash(publisher: str) -> str:
    return sha256(publisher.encode(errors="replace")).hexdigest()[:10]
