"""The browser extension as files: the copy that a browser loads, and the stores' packages."""

import importlib
import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

VISIBLE_COPY_NOTE = "extension-copy"


def source_folder() -> Path:
    return Path(next(iter(importlib.import_module("winnow_extension").__path__)))


def installed_copy(home: Path) -> Path:
    """A browser remembers the folder that it loaded, so this one outlasts upgrades and environments."""
    return home / "extension"


def visible_copy(home: Path) -> Path | None:
    """A second copy, if the user asked for one and still has it."""
    note = home / VISIBLE_COPY_NOTE
    folder = Path(note.read_text("utf-8")) if note.exists() else None
    return folder if folder and folder.is_dir() else None


def make_visible_copy(home: Path) -> Path:
    """Snap and Flatpak browsers can't read hidden folders, and file pickers hide them. All see Downloads."""
    folder = platformdirs.user_downloads_path() / "winnow-extension"
    _write(folder, _files(source_folder()))
    (home / VISIBLE_COPY_NOTE).write_text(str(folder), "utf-8")
    return folder


def is_current(home: Path) -> bool:
    return _files(installed_copy(home)) == _files(source_folder())


def refresh_copy(home: Path) -> Path:
    """Bring both copies up to date, and give the one to load."""
    folder, wanted = installed_copy(home), _files(source_folder())
    for name in _files(folder).keys() - wanted.keys():
        (folder / name).unlink()
    _write(folder, wanted)
    with suppress(OSError):  # macOS may keep a server that starts at login out of Downloads.
        if visible := visible_copy(home):
            _write(visible, wanted)  # Nothing is deleted among the user's own files.
            return visible
    return folder


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def packages() -> dict[str, bytes]:
    """A zip for each store, by its file name. The same source gives the same bytes."""
    files = _files(source_folder())
    return {
        f"winnow-{manifest['version']}-{store}.zip": _zipped(
            files | {"manifest.json": json.dumps(manifest, indent=2).encode()}
        )
        for store, manifest in _store_manifests(json.loads(files["manifest.json"])).items()
    }


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as package:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            package.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _store_manifests(manifest: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Each store objects to the other browser's keys."""
    background = manifest["background"]
    return {
        "chrome": _without(manifest, "browser_specific_settings")
        | {"background": _without(background, "scripts")},
        "firefox": _without(manifest, "minimum_chrome_version")
        | {"background": _without(background, "service_worker")},
    }


def _without(settings: dict[str, Any], unwanted: str) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key != unwanted}


def _files(folder: Path) -> dict[str, bytes]:
    """Names that start with a dot or an underscore belong to the system or the browser."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "_")) for part in path.parts)
    }
