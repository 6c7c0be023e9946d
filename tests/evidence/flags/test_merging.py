import json
import time

from support.flags import add, edit, everything, exported, send
from winnow_evidence.flags import answers, history
from winnow_evidence.flags.exchange.importing import import_file
from winnow_evidence.flags.text_merge import CONFLICT


def shared(ada, ben, **fields):
    flag = add(ada, **fields)
    send(ada, ben)
    return flag


def exchange(ada, ben):
    report = send(ben, ada)
    send(ada, ben)
    assert everything(ada) == everything(ben)
    return report


def test_importing_twice_or_ones_own_export_changes_nothing(ada, ben):
    flag = add(ada, rating="false")
    assert [send(ada, ben).added, send(ada, ben).unchanged, send(ben, ada).unchanged] == [1, 1, 1]
    assert ben.get(flag.id).author.organisation == "Harbour Checks"


def test_an_old_export_undoes_nothing(ada, ben):
    flag = shared(ada, ben, rating="false")
    edit(ben, flag, rating="true")
    edit(ben, flag, deleted=True)
    assert send(ada, ben).unchanged == 1


def test_edits_made_apart_are_all_kept(ada, ben):
    flag = shared(ada, ben, note="Tip by mail.", tags=["ferry", "old"])
    edit(ada, flag, rating="false", note="Tip by mail.\nRang the pier.", tags=["ferry"])
    edit(ben, flag, claim="It sank", note="Tip by mail.\nSaw the log.", tags=["ferry", "old", "new"])
    assert exchange(ada, ben).conflicts == 0
    flag = ada.get(flag.id)
    assert (flag.rating, flag.claim, flag.tags) == ("false", "It sank", ["ferry", "new"])
    assert flag.note == "Tip by mail.\nRang the pier.\nSaw the log."


def test_of_two_ratings_the_later_shows_and_the_conflict_is_reported(ada, ben):
    flag = shared(ada, ben)
    edit(ada, flag, rating="false")
    time.sleep(0.002)
    edit(ben, flag, rating="misleading")
    assert exchange(ada, ben).conflicts == 1
    flag = ada.get(flag.id)
    shown = answers.shown(flag, ada.user())
    assert (shown["mine"], shown["rated_by"]["mine"], history.rated(flag).author.name) == (
        True,
        False,
        "Ben Osei",
    )
    ratings = [change.after for change in flag.history if change.field == "rating"]
    assert (flag.rating, ratings) == ("misleading", ["false", "misleading"])


def test_a_deletion_travels_but_not_over_an_unseen_edit(ada, ben):
    untouched, worked_on = shared(ada, ben), shared(ada, ben)
    edit(ada, worked_on, note="A day's work")
    edit(ben, untouched, deleted=True)
    edit(ben, worked_on, deleted=True)
    assert exchange(ada, ben).deleted == 1
    assert [ada.get(flag.id).deleted for flag in (untouched, worked_on)] == [True, False]
    assert edit(ada, worked_on, deleted=True).deleted


def test_notes_left_out_neither_leak_nor_erase_and_can_follow(ada, ben):
    flag = add(ada, note="secret one", rating="false")
    edit(ada, flag, note="secret two")
    assert all(b"secret" not in exported(ada, format, notes=False) for format in ("jsonl", "csv"))
    send(ada, ben, notes=False)
    assert send(ben, ada).unchanged == 1
    send(ada, ben)
    assert everything(ada) == everything(ben)


def test_a_value_changed_in_the_file_counts_as_the_importers_edit(ada, ben, tmp_path):
    flag = add(ada, rating="false")
    path = tmp_path / "edited.jsonl"
    path.write_text(json.dumps(json.loads(exported(ada)) | {"rating": "true"}))
    assert [import_file(ben, path).added, import_file(ben, path).unchanged] == [1, 1]
    rated = history.rated(ben.get(flag.id))
    assert (rated.after, rated.author.name) == ("true", "Ben Osei")


def test_a_stale_table_adds_but_takes_nothing_away(ada, ben):
    flag = shared(ada, ben, note="Old", rating="false")
    edit(ada, flag, note="Rewritten", rating="misleading")
    edit(ben, flag, tags=["ferry"])
    assert [send(ben, ada, "csv").updated, send(ben, ada, "csv").updated] == [1, 0]
    flag = ada.get(flag.id)
    assert (flag.note, flag.rating, flag.tags) == ("Rewritten", "misleading", ["ferry"])


def test_the_full_export_completes_a_flag_that_came_as_a_table(ada, ben):
    flag = add(ada, text="The article.", note="One", rating="false")
    flag = edit(ada, flag, note="Two")
    for format in ("claimreview", "csv", "jsonl"):
        send(ada, ben, format)
    assert ben.get(flag.id).model_dump(exclude={"history", "updated"}) == flag.model_dump(
        exclude={"history", "updated"}
    )


def test_answers_that_two_people_gave_in_the_same_words_all_stay(ada, ben):
    flag = shared(ada, ben, note="Calls:")
    edit(ada, flag, note="Calls:\nMayor\nDenies it\nClerk\nConfirms it")
    edit(ben, flag, note="Calls:\nPolice\nConfirms it\nHospital\nDenies it")
    exchange(ada, ben)
    assert ada.get(flag.id).note == (
        "Calls:\nMayor\nDenies it\nClerk\nConfirms it\nPolice\nConfirms it\nHospital\nDenies it"
    )


def test_a_paragraph_that_both_extend_stands_once_and_one_that_both_reword_is_a_conflict(ada, ben):
    flag = shared(ada, ben, note="Rang the pier.", explanation="It cost five pounds.\nWe asked.")
    edit(ada, flag, note="Rang the pier. No answer.", explanation="It cost six pounds.\nWe asked.")
    edit(ben, flag, note="Rang the pier twice. Sent mail.", explanation="It was free.\nWe asked.")
    assert exchange(ada, ben).conflicts == 1
    flag = ada.get(flag.id)
    assert flag.note == "Rang the pier twice. No answer. Sent mail."
    assert flag.explanation == f"It cost six pounds.\n{CONFLICT}\nIt was free.\nWe asked."


def test_an_edit_leaves_a_deleted_flag_deleted_unless_its_author_did_not_know(ada, ben):
    flag = shared(ada, ben)
    edit(ada, flag, deleted=True)
    assert edit(ada, flag, rating="false").deleted
    exchange(ada, ben)
    assert ben.get(flag.id).deleted
    assert not edit(ben, flag, note="Typed as the deletion came in", before={"deleted": False}).deleted


def test_an_import_names_the_published_rating_that_it_changed(ada, ben):
    flag = shared(ada, ben, title="Ferry sinks", rating="false", review_url="checks.example/1")
    edit(ben, flag, rating="true", tags=["pier"])
    assert list(send(ben, ada).details()) == [
        "Changed: rating in 1, tags in 1.",
        f"{flag.id.hex[:8]}  Ben Osei changed “Ferry sinks” from False to True. "
        "It is published at https://checks.example/1",
    ]
