"""A model bundle: a folder of data, never code, that is checked before it is trusted."""

import json
import shutil
import tempfile
from collections.abc import Mapping
from hashlib import file_digest
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from pydantic import ValidationError

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.model.arrays import Array, Arrays
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.manifest import FORMAT, Manifest
from winnow.model.migrations import migrated
from winnow.model.probes import agree, probe, probe_articles
from winnow.model.stack import Stack
from winnow.text import lexicons
from winnow.text.analyses import ANALYSES

SHIPPED = Path(__file__).parents[1] / "shipped"
MANIFEST, ARRAYS, CARD = "manifest.json", "arrays.npz", "MODEL_CARD.md"
UNNAMED = "default"  # A bundle named only after this recipe goes by its folder's name.
MAX_MANIFEST_BYTES = 1 << 24
MAX_ARRAY_BYTES = 1 << 31


class Bundle(Stack):
    @classmethod
    def load(cls, folder: Path | None = None) -> Bundle:
        folder = folder or SHIPPED
        if not (folder / MANIFEST).is_file():
            from winnow.terminal import command_name  # A check has no other need of click.

            raise WinnowError(
                "model-missing",
                f"There is no model bundle in {folder}. Name the folder that "
                f"`{command_name('winnow-lab')} train --out` wrote.",
            )
        try:
            manifest = _read_manifest(folder)
            bundle = cls(manifest, _read_arrays(folder / ARRAYS, manifest.arrays_sha256))
            bundle._verify()
        except WinnowError:
            raise
        except Exception as error:  # Whatever a stranger's files cause, the remedy is the same.
            raise WinnowError(
                "model-damaged",
                f"The model bundle in {folder} can't be used: {_cause(error)}. "
                "Get a fresh copy or train it again.",
            ) from error
        return bundle

    def save(self, folder: Path, card: str = "") -> None:
        """Replaces the bundle in `folder` only once the new one is whole and loads."""
        check_destination(folder)
        folder = folder.resolve()
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as scratch:
            new = Path(scratch, "new")
            if folder.exists():  # Keeps whatever else the user put there.
                shutil.copytree(folder, new, ignore=shutil.ignore_patterns(MANIFEST, ARRAYS, CARD))
            new.mkdir(exist_ok=True)
            self._write(new, card)
            Bundle.load(new)
            old = folder.rename(Path(scratch, "old")) if folder.exists() else None
            try:
                new.rename(folder)
            finally:
                if old and not folder.exists():
                    old.rename(folder)

    def scores_of(self, article: Article) -> Array:
        final: Array = self.score_article(article).final[0]
        return final

    def _write(self, folder: Path, card: str) -> None:
        flat = {
            f"{part}/{name}": array for part, arrays in self.parts.items() for name, array in arrays.items()
        }
        np.savez_compressed(folder / ARRAYS, allow_pickle=False, **flat)
        probes = tuple(probe(self, article) for article in probe_articles())
        manifest = self.manifest.model_copy(
            update={"probes": probes, "arrays_sha256": _digest(folder / ARRAYS)}
        )
        (folder / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", "utf-8")
        if card:
            (folder / CARD).write_text(card, "utf-8")

    def _verify(self) -> None:
        manifest = self.manifest
        if not manifest.probes:
            raise ValueError("it has no probe texts")
        if not set(manifest.classes) == manifest.thresholds.keys() == manifest.rates.keys():
            raise ValueError("its classes, thresholds and rates don't match")
        shown = (spec.features for spec in manifest.inputs.values() if isinstance(spec, Linguistic))
        if set().union(*shown) - manifest.typical.keys():
            raise ValueError("some of its features have no typical values")
        for stored in manifest.probes:
            if not agree(stored, probe(self, Article(stored.text, stored.title))):
                raise ValueError("this version of Winnow scores its probe texts differently")
        self.votes([np.zeros(len(manifest.classes))] * len(manifest.learners))


def check_destination(folder: Path) -> None:
    is_bundle = (folder / MANIFEST).exists() and (folder / ARRAYS).exists()
    if folder.exists() and not is_bundle and (folder.is_file() or any(folder.iterdir())):
        raise WinnowError(
            "out-taken", f"{folder} exists and is not a model bundle. Name a new or empty folder."
        )


def _read_manifest(folder: Path) -> Manifest:
    if (folder / MANIFEST).stat().st_size > MAX_MANIFEST_BYTES:
        raise ValueError(f"{MANIFEST} is over {MAX_MANIFEST_BYTES >> 20} MB")
    content = json.loads((folder / MANIFEST).read_bytes())
    if content["format"] > FORMAT:
        raise WinnowError(
            "model-newer",
            f"The model bundle in {folder} has format {content['format']}, and this Winnow reads up to "
            f"{FORMAT}. Upgrade Winnow.",
        )
    manifest = Manifest.model_validate(migrated(content))
    if manifest.name == UNNAMED and folder.resolve() != SHIPPED.resolve():
        manifest = manifest.model_copy(update={"name": folder.resolve().name})
    _check_needs(manifest, folder)
    return manifest


def _check_needs(manifest: Manifest, folder: Path) -> None:
    if manifest.analysis not in ANALYSES:
        raise WinnowError(
            "model-newer",
            f"The model bundle in {folder} needs the text analysis {manifest.analysis!r}, which this Winnow "
            "lacks. Upgrade Winnow.",
        )
    for library, digest in lexicons.digests().items():
        if manifest.lexicons[library] != digest:
            raise WinnowError(
                "lexicon-changed",
                f"The model bundle in {folder} was trained with other word lists than the installed "
                f"{library} has, and would give wrong scores. Run `pip install --force-reinstall {library}`, "
                "then install Winnow again, which picks a release of it that fits.",
            )


def _read_arrays(path: Path, sha256: str) -> Mapping[str, Arrays]:
    if _digest(path) != sha256:
        raise ValueError(f"{ARRAYS} does not match its checksum")
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_ARRAY_BYTES:
            raise ValueError(f"{ARRAYS} unpacks to over {MAX_ARRAY_BYTES >> 30} GB")
    parts: dict[str, Arrays] = {}
    with np.load(path, allow_pickle=False) as stored:
        for name, array in stored.items():
            # An endless span is how a feature that never varies is switched off.
            if array.dtype.kind == "f" and not name.endswith("/span") and not np.isfinite(array).all():
                raise ValueError(f"{name} holds numbers that are not finite")
            part, _, leaf = name.rpartition("/")
            parts.setdefault(part, {})[leaf] = array
    return parts


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{MANIFEST} is wrong at {'.'.join(map(str, first['loc']))} ({first['msg']})"
    if isinstance(error, json.JSONDecodeError):
        return f"{MANIFEST} is not valid JSON"
    return f"it lacks or misnames {error}" if isinstance(error, KeyError) else str(error)
