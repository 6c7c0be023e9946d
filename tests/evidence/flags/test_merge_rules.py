"""Each rule of merging, over random edits, swaps, clocks and export options."""

import re
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, permutations
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.flags import URL, add, edit, everything, exported, imported, installation, overtyped, send
from winnow_evidence.flags import history, values
from winnow_evidence.flags.text_merge import CONFLICT, merged_text

few = settings(max_examples=12)

DESK = st.integers(0, 2)
CLOCKS = st.tuples(*[st.sampled_from([0, 0, -1, 1, -400, 400])] * 3)  # Days wrong.
RATING = st.sampled_from(["false", "misleading", "true"])
SWAP = st.tuples(st.just("swap"), DESK, st.tuples(DESK, st.booleans()))
WRITING = st.tuples(
    st.sampled_from(["add", "add", "answer", "extend", "reword", "remove"]), st.integers(0, 9)
)


def steps(**kinds):
    """Lists of (kind, desk, argument), with swaps among them."""
    acts = [st.tuples(st.just(kind), DESK, argument) for kind, argument in kinds.items()]
    return st.lists(st.one_of(*acts, SWAP), min_size=4, max_size=12)


class Newsroom:
    """Three desks, each with its own clock."""

    def __init__(self, folder, clocks):
        self.desks = [installation(folder / name, name) for name in ("Ada", "Ben", "Cy")]
        self._clocks, self._ticks = clocks, count()

    @contextmanager
    def at(self, number):
        moment = datetime(2030, 1, 1, tzinfo=UTC) + timedelta(self._clocks[number], next(self._ticks))
        with patch.object(values, "datetime", wraps=datetime, min=datetime.min) as clock:
            clock.now.return_value = moment
            yield self.desks[number]

    def share(self, **fields):
        with self.at(0) as first:
            flag = add(first, **fields)
        self.swap(0, (1, True)), self.swap(0, (2, True))
        return flag

    def swap(self, source, options):
        target, notes = options
        with self.at(target) as desk:
            return send(self.desks[source], desk, notes=notes)

    def settle(self, notes=True):
        for source, target in ((0, 1), (1, 2), (2, 0), (0, 1)):
            self.swap(source, (target, notes))
        if notes:
            assert everything(self.desks[0]) == everything(self.desks[1]) == everything(self.desks[2])


@pytest.fixture(scope="module")
def newsroom(tmp_path_factory):
    return lambda clocks: Newsroom(tmp_path_factory.mktemp("newsroom"), clocks)


class Writer:
    """Writes words that occur nowhere else, and remembers which were taken out on purpose."""

    def __init__(self):
        self._numbers, self.standing, self.answered = count(), set(), set()

    def word(self):
        self.standing.add(word := f"w{next(self._numbers)}")
        return word

    def change(self, text, how, where):
        lines = text.split("\n") if text else []
        own = [number for number, line in enumerate(lines) if line.startswith("w")]
        if how == "answer":
            self.answered.add(word := self.word())
            lines += [word, "Denies it"]
        elif how == "add" or not own:
            lines.insert([*own, len(lines)][where % (len(own) + 1)], self.word())
        elif how == "extend":
            lines[own[where % len(own)]] += f" {self.word()}"
        else:
            place = own[where % len(own)]
            self.standing -= set(lines[place].split())
            lines[place : place + 1] = [self.word()] if how == "reword" else []
        return "\n".join(lines)

    def check(self, text):
        words = Counter(re.findall(r"w\d+", text))
        assert self.standing <= words.keys(), "lost"
        assert max(words.values(), default=1) == 1, "doubled"
        assert text.count("Denies it") == len(self.answered)


@given(start=st.lists(WRITING, max_size=5), apart=st.tuples(*[st.lists(WRITING, max_size=4)] * 2))
def test_two_edits_of_a_text_lose_and_double_nothing(start, apart):
    writer, base = Writer(), ""
    for act in start:
        base = writer.change(base, *act)
    versions = [base, base]
    for side, acts in enumerate(apart):
        for act in acts:
            versions[side] = writer.change(versions[side], *act)
    writer.check(merged_text(base, *versions))


@given(st.lists(st.text("ab .\n", max_size=12).map(str.strip), min_size=2, max_size=2))
def test_one_edit_or_the_same_edit_twice_is_just_that(texts):
    base, new = texts
    assert merged_text(base, base, new) == merged_text(base, new, base) == merged_text(base, new, new) == new
    assert CONFLICT not in merged_text("", base, new)


@pytest.mark.parametrize("order", [1, -1])
def test_a_line_that_one_moved_and_the_other_extended_stands_once(order):
    versions = ["Pier\nClerk\nMayor", "Mayor denies it\nPier\nClerk"][::order]
    assert merged_text("Mayor\nPier\nClerk", *versions) == "Pier\nClerk\nMayor denies it"


@few
@given(clocks=CLOCKS, story=steps(write=WRITING, more=WRITING))
def test_no_line_is_lost_or_doubled(newsroom, clocks, story):
    room, writer = newsroom(clocks), Writer()
    flag = room.share(note=f"{writer.word()}\n{writer.word()}")
    for kind, number, argument in story:
        if kind == "swap":
            room.swap(number, argument)
            continue
        with room.at(number) as desk:
            note = writer.change(desk.get(flag.id).note, *argument)
            assert edit(desk, flag, note=note).note == note
    room.settle()
    writer.check(room.desks[0].get(flag.id).note)


@few
@given(
    clocks=CLOCKS, story=steps(note=st.none(), claim=st.none(), deleted=st.sampled_from([True, True, False]))
)
def test_a_deletion_takes_only_what_its_author_saw_and_no_restore_is_invented(newsroom, clocks, story):
    room, seen_by_deleters, restores = newsroom(clocks), [], 0
    flag = room.share()

    def edits(flag):
        return {change.after for change in flag.history if change.field != "deleted"}

    for step, (kind, number, argument) in enumerate(story):
        if kind == "swap":
            room.swap(number, argument)
        else:
            with room.at(number) as desk:
                was_deleted = desk.get(flag.id).deleted
                after = edit(desk, flag, **{kind: argument if kind == "deleted" else f"Edit {step}"})
            assert after.deleted == (argument if kind == "deleted" else was_deleted)
            restores += was_deleted and not after.deleted
            seen_by_deleters += [edits(after)] * after.deleted
        for copy in (desk.get(flag.id) for desk in room.desks):
            assert not copy.deleted or any(edits(copy) <= seen for seen in seen_by_deleters)
    room.settle(notes=False), room.settle()
    changes = room.desks[0].get(flag.id).history
    assert sum(change.field == "deleted" and not change.after for change in changes) == restores


@few
@given(clocks=CLOCKS, notes=st.booleans(), story=steps(correct=RATING, rate=RATING, export=st.none()))
def test_a_later_correction_wins_and_is_the_importers(newsroom, clocks, notes, story):
    room = newsroom(clocks)
    flag = room.share(rating="false", note="Private")
    sheets = [(exported(desk, "csv", notes=notes), "false") for desk in room.desks]
    for kind, number, argument in story:
        if kind == "swap":
            room.swap(number, argument)
            continue
        with room.at(number) as desk:
            if kind == "rate":
                edit(desk, flag, rating=argument)
            elif kind == "export":
                sheets[number] = exported(desk, "csv", notes=notes), desk.get(flag.id).rating
            elif number == 0:  # One person keeps correcting their sheet.
                (sheet, said), before = sheets[0], desk.get(flag.id)
                imported(desk, "sheet.csv", overtyped(sheet, rating=argument))
                sheets[0], after = (sheet, argument), desk.get(flag.id)
                assert after.rating == (before.rating if argument == said else argument)
                if after.rating != before.rating:
                    rated = history.rated(after)
                    assert (rated.author.name, rated.at, after.note) == ("Ada", values.now(), "Private")
    room.settle()


@few
@given(
    clocks=CLOCKS,
    field=st.sampled_from(["rating", "note", "tags", "status", "deleted"]),
    editor=DESK,
    story=steps(take=st.none()),
    when=st.integers(0, 12),
)
def test_importing_the_same_leads_undoes_no_edit(newsroom, clocks, field, editor, story, when):
    room, sheet = newsroom(clocks), f"url,rating,note,tags\n{URL},false,From the sheet,ferry\n"
    new = {"rating": "true", "note": "Mine", "tags": ["pier"], "status": "in-progress", "deleted": True}[
        field
    ]
    for kind, number, argument in [*story[:when], ("edit", editor, None), *story[when:]]:
        if kind == "swap":
            room.swap(number, argument)
            continue
        with room.at(number) as desk:
            imported(desk, "leads.csv", sheet)
            if kind == "edit":
                edit(desk, desk.get(everything(desk)[0]["id"]), **{field: new})
    room.settle()
    assert [flag[field] for flag in everything(room.desks[0])] == [new]


@few
@given(clocks=CLOCKS, story=steps(rate=RATING | st.none()))
def test_an_import_tells_of_every_rating_that_it_changes(newsroom, clocks, story):
    room, given_by = newsroom(clocks), set()
    flag = room.share()
    for kind, number, argument in [*story, *(("swap", a, (b, False)) for a, b in permutations(range(3), 2))]:
        if kind == "rate":
            with room.at(number) as desk:
                assert edit(desk, flag, rating=argument).rating == argument  # Whatever the clocks say.
                given_by.add((argument, desk.user()))
            continue
        target = room.desks[argument[0]]
        before, told, after = (
            target.get(flag.id).rating,
            room.swap(number, argument),
            target.get(flag.id).rating,
        )
        assert [(change.before, change.after) for change in told.changes] == [(before, after)] * (
            before != after
        )
        assert all((change.after, change.author) in given_by for change in told.changes)
    assert everything(room.desks[0]) == everything(room.desks[1]) == everything(room.desks[2])
