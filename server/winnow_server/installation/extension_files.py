"""The browser extension as files: the copy that a browser loads, and the stores' packages."""

import importlib
import json
import zipfile
from pathlib import Path
from typing import Any


def source_folder() -> Path:
    return Path(next(iter(importlib.import_module("winnow_extension").__path__)))


def installed_copy(home: Path) -> Path:
    """A browser remembers the folder that it loaded, so this one outlasts upgrades and environments."""
    return home / "extension"


def is_current(home: Path) -> bool:
    return _files(installed_copy(home)) == _files(source_folder())


def refresh_copy(home: Path) -> Path:
    folder = installed_copy(home)
    wanted, present = _files(source_folder()), _files(folder)
    for name in present.keys() - wanted.keys():
        (folder / name).unlink()
    for name, content in wanted.items():
        if present.get(name) != content:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return folder


def write_packages(folder: Path) -> list[Path]:
    """One zip for each store. The same source gives the same bytes."""
    files = _files(source_folder())
    folder.mkdir(parents=True, exist_ok=True)
    packages = []
    for store, manifest in _store_manifests(json.loads(files["manifest.json"])).items():
        packages.append(folder / f"winnow-{manifest['version']}-{store}.zip")
        with zipfile.ZipFile(packages[-1], "w") as package:
            for name, content in (files | {"manifest.json": json.dumps(manifest, indent=2).encode()}).items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o644 << 16
                package.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packages


def _store_manifests(manifest: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Each store objects to the other browser's keys."""
    background = manifest["background"]
    return {
        "chrome": _without(manifest, "browser_specific_settings")
        | {"background": _without(background, "scripts")},
        "firefox": _without(manifest, "minimum_chrome_version", "key")
        | {"background": _without(background, "service_worker")},
    }


def _without(settings: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key not in keys}


def _files(folder: Path) -> dict[str, bytes]:
    """Names that start with a dot or an underscore belong to the system or the browser."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "_")) for part in path.parts)
    }
