import json
import shutil
import zipfile

import platformdirs

from winnow_evidence.home import data_dir
from winnow_server.installation.extension_files import source_folder


def test_the_copy_in_the_data_folder_is_kept_current(command):
    copy = data_dir() / "extension"
    assert str(copy) in command("extension").stdout
    (copy / "manifest.json").write_text("an older version")
    (copy / "removed-since.js").touch()

    command("extension")

    assert (copy / "manifest.json").read_bytes() == (source_folder() / "manifest.json").read_bytes()
    assert not (copy / "removed-since.js").exists()


def test_the_server_provides_the_copy_and_says_where(shared_server):
    folder = shared_server.home / "extension"
    assert shared_server.call("GET", "installation").json()["extension_folder"] == str(folder)
    assert (folder / "manifest.json").is_file()


def test_a_visible_copy_is_kept_current_until_the_user_deletes_it(command, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    copy = tmp_path / "Downloads" / "winnow-extension"
    assert str(copy) in command("extension", "--visible").stdout
    (copy / "manifest.json").write_text("an older version")
    (copy / "my-notes.txt").touch()

    assert str(copy) in command("extension").stdout
    assert (copy / "manifest.json").read_bytes() == (source_folder() / "manifest.json").read_bytes()
    assert (copy / "my-notes.txt").exists()

    shutil.rmtree(copy)
    assert str(data_dir() / "extension") in command("extension").stdout and not copy.exists()


def test_each_stores_package_has_only_its_browsers_keys(command, tmp_path):
    chrome, firefox = map(
        zipfile.ZipFile, command("extension", "--zip", tmp_path / "new").stdout.splitlines()
    )
    for_chrome, for_firefox = (json.loads(package.read("manifest.json")) for package in (chrome, firefox))

    assert chrome.namelist() == firefox.namelist()
    assert for_chrome["background"]["service_worker"] in chrome.namelist()
    assert "scripts" not in for_chrome["background"]
    assert "browser_specific_settings" not in for_chrome
    assert "service_worker" not in for_firefox["background"]
    assert for_firefox["browser_specific_settings"]["gecko"]["id"]
