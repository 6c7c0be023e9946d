"""Lets a bundle tell which publishers and texts it was trained on, as a test on those flatters it."""

from collections.abc import Sequence
from hashlib import sha256

import numpy as np

from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow_lab.datasets.duplicates import fingerprints
from winnow_lab.datasets.flags import FLAGGED
from winnow_lab.example import Example

PUBLISHERS = "publisher_hashes"  # in the manifest's provenance
SEEN = "seen"  # among the arrays


def remembering(bundle: Bundle, examples: Sequence[Example]) -> Bundle:
    """The bundle, knowing these too. The sites that someone flagged are their own business."""
    names = {each.publisher for each in examples if FLAGGED not in each.columns}
    publishers = _publishers(bundle) | {_hash(name) for name in names if name}
    provenance = bundle.manifest.provenance | {PUBLISHERS: " ".join(sorted(publishers))}
    texts = np.unique(fingerprints([each.article.text for each in examples]))
    if SEEN in bundle.parts:
        texts = np.union1d(texts, bundle.parts[SEEN]["texts"])
    manifest = bundle.manifest.model_copy(update={"provenance": provenance})
    return Bundle(manifest, {**bundle.parts, SEEN: {"texts": texts}})


def from_known_publishers(bundle: Bundle, examples: Sequence[Example]) -> int | None:
    """How many examples; None if the bundle does not say."""
    if not (known := _publishers(bundle)):
        return None
    return sum(_hash(example.publisher) in known for example in examples if example.publisher)


def with_known_texts(bundle: Bundle, examples: Sequence[Example]) -> int | None:
    """How many examples nearly repeat a training text; None if the bundle does not say."""
    return int(is_known_text(bundle, examples).sum()) if SEEN in bundle.parts else None


def is_known_text(bundle: Bundle, examples: Sequence[Example]) -> Array:
    given = fingerprints([each.article.text for each in examples])
    return np.asarray(np.isin(given, bundle.parts[SEEN]["texts"]).any(axis=1))


def _publishers(bundle: Bundle) -> set[str]:
    return set(str(bundle.manifest.provenance.get(PUBLISHERS, "")).split())


def _hash(publisher: str) -> str:
    return sha256(publisher.encode(errors="replace")).hexdigest()[:10]
