import json
import time

from hypothesis import given, settings
from hypothesis import strategies as st

from support.flags import add, edit, everything, exported, installation, send
from winnow_evidence.flags import history
from winnow_evidence.flags.exchange.importing import import_file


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
    shown = flag.shown_to(ada.user())
    assert (shown["mine"], shown["rated_by"]["mine"], flag.rated.author.name) == (True, False, "Ben Osei")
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


def test_an_edit_wins_over_what_it_saw_even_if_the_other_clock_runs_ahead(ada, ben, monkeypatch):
    flag = add(ada)
    with monkeypatch.context() as patch:
        patch.setattr(history, "now", lambda after: "2999-01-01T00:00:00.000Z")
        edit(ada, flag, rating="false")
    send(ada, ben)
    edit(ben, flag, rating="true")
    exchange(ada, ben)
    assert ada.get(flag.id).rating == "true"


def test_notes_left_out_neither_leak_nor_erase_and_can_follow(ada, ben):
    flag = add(ada, note="secret one", rating="false")
    edit(ada, flag, note="secret two")
    assert all(b"secret" not in exported(ada, format, notes=False) for format in ("jsonl", "csv"))
    send(ada, ben, notes=False)
    assert send(ben, ada).unchanged == 1
    send(ada, ben)
    assert everything(ada) == everything(ben)


def test_a_value_changed_in_the_file_counts_as_an_edit(ada, tmp_path):
    flag = add(ada, rating="false")
    path = tmp_path / "edited.jsonl"
    path.write_text(json.dumps(json.loads(exported(ada)) | {"rating": "true"}))
    assert [import_file(ada, path).updated, import_file(ada, path).updated] == [1, 0]
    assert ada.get(flag.id).rating == "true"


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


EDITS = st.fixed_dictionaries(
    {},
    optional={
        "rating": st.sampled_from([None, "false", "true"]),
        "note": st.text("ab\n", max_size=5),
        "tags": st.lists(st.sampled_from("xyz")),
        "deleted": st.booleans(),
    },
)
PERSON = st.integers(0, 2)


@settings(max_examples=20)
@given(steps=st.lists(st.tuples(PERSON, EDITS | PERSON), min_size=4, max_size=12))
def test_colleagues_converge_whatever_they_do(tmp_path_factory, steps):
    stores = [installation(tmp_path_factory.mktemp("home"), name) for name in "ABC"]
    flag = shared(*stores[:2])
    send(stores[0], stores[2])
    made = []
    for person, action in steps:
        if isinstance(action, int):
            send(stores[person], stores[action])
        else:
            after = edit(stores[person], flag, **action)
            assert all(
                getattr(after, field) == action[field] for field in action.keys() & {"rating", "deleted"}
            )
            made += after.history
    for source, target in ((0, 1), (1, 2), (2, 0), (0, 1)):
        send(stores[source], stores[target])
    assert everything(stores[0]) == everything(stores[1]) == everything(stores[2])
    assert all(change in stores[0].get(flag.id).history for change in made)
