"""Desks that share a folder."""

import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.flags import URL, add, edit, everything, installation, story
from winnow.errors import WinnowError
from winnow_evidence.flags.exchange.exporting import Export
from winnow_evidence.flags.exchange.saving import save
from winnow_evidence.flags.search import Filter
from winnow_evidence.flags.team.files import own_name
from winnow_evidence.flags.team.folder import TeamFolder, TeamSettings


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Dropbox").mkdir()
    return tmp_path / "Dropbox"


@pytest.fixture
def sync(folder):
    def sync(*stores, notes=False):
        for team in map(TeamFolder, stores):
            team.join(TeamSettings(folder=str(folder), notes=notes))
            report = team.sync()
        return report

    return sync


def all_of(folder):
    return b"".join(path.read_bytes() for path in sorted(folder.iterdir()))


def test_three_desks_editing_at_once(ada, ben, tmp_path, folder, sync):
    desks = [ada, ben, installation(tmp_path / "cy", "Cy")]
    flag = add(ada, explanation="We asked around.")
    sync(*desks)

    def work(desk):
        team, name = TeamFolder(desk), desk.user().name[:2].lower()
        for number in range(6):
            add(desk, f"{URL}/{name}{number}")
            seen = desk.get(flag.id)
            edit(desk, flag, explanation=f"{seen.explanation}\n{name}{number}", before=seen.model_dump())
            team.sync()

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, desks))
    sync(*desks, *desks)
    assert everything(desks[0]) == everything(desks[1]) == everything(desks[2])
    lines = [f"{name}{number}" for name in ("ad", "be", "cy") for number in range(6)]
    assert sorted(ada.get(flag.id).explanation.split("\n")) == ["We asked around.", *lines]
    assert {path.name for path in folder.iterdir()} == {own_name(desk.user()) for desk in desks}
    assert {desk.author.name for desk in TeamFolder(ada).status().desks} == {"Ben Osei", "Cy"}

    settled = all_of(folder)
    sync(*desks)
    assert all_of(folder) == settled


def test_notes_go_only_by_consent_and_leave_when_it_is_withdrawn(ada, ben, folder, sync):
    flag = add(ada, note="Source: the harbour master's niece", rating="false")
    sync(ada, ben)
    assert b"niece" not in all_of(folder) and ben.get(flag.id).rating == "false"
    sync(ada, notes=True), sync(ben)
    assert ben.get(flag.id).note == flag.note
    sync(ada)
    assert b"niece" not in all_of(folder)


def test_a_half_copied_file_gives_what_it_has_and_the_rest_later(ada, ben, folder, sync):
    add(ada, text=story()), add(ada, text=story(1))
    sync(ada)
    path = folder / own_name(ada.user())
    whole = path.read_bytes()
    path.write_bytes(whole[:-700])
    assert sync(ben).added == 1
    assert "Line 2: It is cut short" in TeamFolder(ben).status().problems[0]
    path.write_bytes(whole)
    assert (sync(ben).added, TeamFolder(ben).status().problems) == (1, [])


@pytest.mark.parametrize(
    "name",
    ["{} (Ada's conflicted copy 2026-03-01).jsonl", "{}.sync-conflict-20260301-ABC.jsonl", "{}.jsonl (1)"],
)
def test_a_conflicted_copy_loses_nothing_even_if_an_old_file_took_its_place(ada, ben, folder, sync, name):
    flag, path = add(ada), folder / own_name(ada.user())
    sync(ada)
    old = path.read_bytes()
    edit(ada, flag, rating="false")
    sync(ada)
    path.rename(folder / name.format(path.stem))
    path.write_bytes(old)
    sync(ben)
    assert everything(ben) == everything(ada)
    sync(ada)
    assert json.loads(path.read_bytes())["rating"] == "false"


def test_a_desk_restored_from_a_backup_gets_its_work_back_from_its_own_file(ada, tmp_path, sync):
    sync(ada)
    shutil.copytree(tmp_path / "ada", tmp_path / "backup")
    add(ada, rating="false")
    sync(ada, restored := installation(tmp_path / "backup"))
    assert everything(restored) == everything(ada)


def test_an_erased_flag_stays_away_and_colleagues_still_learn_of_its_deletion(ada, ben, folder, sync):
    gone, worked_on = add(ada, note="quince"), add(ada)
    sync(ada, notes=True), sync(ben)
    edit(ben, worked_on, rating="true")
    for flag in (gone, worked_on):
        ada.erase(edit(ada, flag, deleted=True).id)
    sync(ada, notes=True)
    assert b"quince" not in all_of(folder)
    sync(ben, ada)
    assert ben.get(gone.id).deleted
    assert [(flag["id"], flag["deleted"]) for flag in everything(ada)] == [(worked_on.id, False)]


def test_what_colleagues_changed_since_you_last_looked(ada, ben, sync):
    def news():
        listed = ada.listed(list(ada.each(Filter(unseen=True, deleted="too", order="asc"))))
        assert len(listed) == ada.counts().unseen
        return [(each["unseen"]["new"], [c["field"] for c in each["unseen"]["changes"]]) for each in listed]

    flag = add(ada, tags=["mine"])
    sync(ada, ben)
    edit(ben, flag, assignee="Ben"), add(ben)
    sync(ben, ada)
    assert news() == [(False, ["assignee"]), (True, [])]
    looked_at = ada.counts().revision
    edit(ben, flag, deleted=True)
    sync(ben, ada)
    ada.mark_seen(revision=looked_at)
    assert news() == [(False, ["deleted"])]
    ada.mark_seen([flag.id])
    assert news() == []


def test_a_folder_that_is_away_is_not_made_again_and_catches_up_later(ada, ben, folder, sync):
    sync(ada)
    folder.rename(away := folder.with_name("away"))
    add(ada)
    with pytest.raises(WinnowError, match="drive is connected"):
        TeamFolder(ada).sync()
    away.rename(folder)
    assert sync(ada, ben).added == 1


def test_a_folder_that_holds_the_private_store_is_refused(ada, tmp_path):
    with pytest.raises(WinnowError, match="private"):
        TeamFolder(ada).join(TeamSettings(folder=str(tmp_path)))


def test_no_bytes_in_the_folder_crash_a_sync_or_change_a_flag(ada, ben, folder, sync):
    add(ada, rating="false")
    sync(ada, ben)
    sound, before = (folder / own_name(ada.user())).read_bytes(), everything(ben)
    erased = json.dumps(
        {"erased": True, "id": str(before[0]["id"]), "history": [{"field": "deleted"}]}
    ).encode()

    @settings(max_examples=25)
    @given(
        st.integers(0, len(sound)), st.binary(max_size=9) | st.sampled_from([b"[" * 9999, erased, b"\0" * 99])
    )
    def spoil(cut, junk):
        (folder / "other.jsonl").write_bytes(sound[:cut] + junk + b"\n" + junk)
        sync(ben)
        assert everything(ben) == before

    spoil()


def test_the_running_server_syncs_by_itself(call, ada, folder, sync):
    assert call("PUT", "flags/team", json={"folder": str(folder)})["problems"] == []
    try:
        theirs = add(ada, f"{URL}/theirs")
        sync(ada)
        own = call("POST", "flags", 201, json={"claim": "Fares doubled"})
        for _ in range(300):
            if (
                own["id"].encode() in all_of(folder)
                and call("GET", "flags", params={"q": theirs.url})["total"]
            ):
                break
            time.sleep(0.1)
        assert own["id"].encode() in all_of(folder)
        assert call("GET", f"flags/{theirs.id}")["unseen"] == {"new": True, "changes": []}
        call("POST", "flags/seen", 204, json={})
        assert call("GET", "flags/counts")["unseen"] == 0
    finally:
        call("PUT", "flags/team", json={"folder": None})


def test_a_backup_cannot_take_private_notes_into_the_folder(ada, folder, sync):
    add(ada, note="My source is the warden")
    sync(ada)
    with pytest.raises(WinnowError, match="private notes"):
        save(ada, Export(format="jsonl"), folder / "backup.jsonl")
    assert save(ada, Export(format="jsonl", notes=False), folder / "backup.jsonl").included == 1
    assert b"warden" not in all_of(folder)
