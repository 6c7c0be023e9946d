import hashlib
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import winnow
from support import story
from winnow.errors import WinnowError
from winnow.model.bundle import ARRAYS, MANIFEST, SHIPPED, Bundle
from winnow.model.manifest import FORMAT
from winnow.text.lexicons import digests

FIXTURES = Path(__file__).parents[1] / "fixtures" / "bundles"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURES / "format-1", tmp_path / "model")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit_manifest(folder, **changes):
    path = folder / MANIFEST
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def edit_current(folder, **changes):
    Bundle.load(folder).save(folder)
    edit_manifest(folder, **changes)


def edit_arrays(folder, changes):
    with np.load(folder / ARRAYS) as stored:
        arrays = dict(stored)
    np.savez(folder / ARRAYS, **(arrays | changes(arrays)))
    edit_manifest(folder, arrays_sha256=hashlib.sha256((folder / ARRAYS).read_bytes()).hexdigest())


def test_a_stored_bundle_explains_and_goes_by_its_folders_name(folder):
    answer = winnow.check(text=story.TEXT, title=story.TITLE, model=folder)
    assert answer["model"]["name"] == "model"
    assert answer["verdict"] == "reliable" and answer["breakdown"]["exact"]


def test_the_shipped_bundle_is_a_small_real_stack():
    manifest = Bundle.load().manifest
    kinds = {manifest.inputs[name].kind for learner in manifest.learners for name in learner.inputs}
    assert len(manifest.learners) >= 3 and kinds == {"terms", "linguistic"} and manifest.grouped
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 15_000_000


DAMAGE = {
    "no model bundle": lambda folder: (folder / MANIFEST).unlink(),
    "not valid JSON": lambda folder: (folder / MANIFEST).write_text("{"),
    "Upgrade Winnow": lambda folder: edit_manifest(folder, format=FORMAT + 1),
    "needs the text analysis 'v9'": lambda folder: edit_current(folder, analysis="v9"),
    "installed textblob": lambda folder: edit_current(folder, lexicons=digests() | {"textblob": "0"}),
    "scores its probe texts": lambda folder: edit_current(folder, analysis="v2"),
    "checksum": lambda folder: (folder / ARRAYS).write_bytes(b"PK"),
    "arrays.npz": lambda folder: (folder / ARRAYS).unlink(),
    "no probe texts": lambda folder: edit_manifest(folder, probes=[]),
    "thresholds": lambda folder: edit_manifest(folder, thresholds={}),
    "typical values": lambda folder: edit_manifest(folder, typical={}),
    "no feature named 'aura'": lambda folder: edit_manifest(
        folder, inputs={"style": {"kind": "linguistic", "features": ["aura"]}}
    ),
    "probe texts differently": lambda folder: edit_arrays(
        folder, lambda arrays: {"meta/weights": -arrays["meta/weights"]}
    ),
    "not finite": lambda folder: edit_arrays(
        folder, lambda arrays: {"meta/bias": arrays["meta/bias"] * np.nan}
    ),
    "allow_pickle": lambda folder: edit_arrays(folder, lambda _: {"meta/bias": np.array([print], object)}),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_hostile_or_newer_bundle_is_refused_with_its_cause_and_left_alone(folder, cause):
    DAMAGE[cause](folder)
    before = contents(folder)
    with pytest.raises(WinnowError, match=cause):
        Bundle.load(folder)
    assert contents(folder) == before


def test_saving_keeps_the_users_other_files(folder):
    (folder / "notes.txt").write_text("mine")
    Bundle.load(folder).save(folder, card="# New")
    assert (folder / "notes.txt").read_text() == "mine" and (folder / "MODEL_CARD.md").read_text() == "# New"
    assert [path.name for path in folder.parent.iterdir()] == ["model"]


def test_a_bundle_that_would_not_load_never_replaces_one_that_does(folder):
    before, bundle = contents(folder), Bundle.load(folder)
    with pytest.raises(WinnowError):
        Bundle(bundle.manifest.model_copy(update={"thresholds": {}}), bundle.parts).save(folder)
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["thesis.txt", MANIFEST])
def test_a_folder_that_is_no_bundle_is_never_overwritten(folder, tmp_path, name):
    other = tmp_path / "documents"
    other.mkdir()
    (other / name).write_text('{"manifest_version": 3}')
    with pytest.raises(WinnowError, match="not a model bundle"):
        Bundle.load(folder).save(other)
