import gzip
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.published import BRIDGE, CHECKED_URL, LIBRARY, REVIEWS, WATER, feed, review
from winnow.article import Article
from winnow.errors import WinnowError
from winnow_evidence.factchecks import FactChecks, libraries
from winnow_evidence.factchecks.importing import adding
from winnow_evidence.home import data_dir


def claims(checks):
    return sorted(match.claim for match in checks.search("news").matches)


def test_an_empty_collection_makes_no_file(tmp_path):
    answer = FactChecks(tmp_path).for_page(CHECKED_URL, Article(WATER))
    assert answer.model_dump() == {
        "count": 0,
        "updated": None,
        "problem": None,
        "limitation": None,
        "matches": [],
    }
    assert not list(tmp_path.iterdir())


def test_a_later_copy_corrects_a_check_and_fills_its_gaps(checks, save):
    url = "https://plumbline.example/bridge"
    checks.import_files([save(f"id,claim,rating,url,date\na1,{BRIDGE},True,{url},2026-01-05\n", "a.csv")])
    later = f"id,claim,rating,url,title\nb7,“{BRIDGE}”,False,{url}/,Was a river crossing given away?\n"
    assert "0 of them new" in str(checks.import_files([save(later, "b.csv")]))
    (match,) = checks.search("river crossing given away").matches
    assert (match.id, match.rating, match.date, match.kind != "distant") == (
        "a1",
        "False",
        "2026-01-05",
        True,
    )


def test_two_tables_may_use_the_same_ids(checks, save):
    checks.import_files([save(f"id,claim\n1,{BRIDGE}\n", "a.csv"), save(f"id,claim\n1,{WATER}\n", "b.csv")])
    assert claims(checks) == [BRIDGE, WATER]


def test_a_copy_without_its_link_is_shown_once_with_it(checks, save):
    checks.import_files([save(f"claim,checker\n{BRIDGE},Plumbline\n", "a.csv"), save(review(BRIDGE))])
    assert [match.url for match in checks.search(BRIDGE).matches] == [review(BRIDGE)["url"]]


def test_one_bad_file_stops_the_whole_import(checks, save):
    with pytest.raises(WinnowError, match=r"other\.json holds no fact-checks"):
        checks.import_files([save(REVIEWS), save({"name": "package"}, "other.json")])
    assert checks.status()["count"] == 0


def test_too_many_checks_are_refused(checks, save, monkeypatch):
    monkeypatch.setattr(adding, "MAX_CHECKS", 3)
    checks.import_files([save(REVIEWS[:2])])
    with pytest.raises(WinnowError, match="limit of 3 fact-checks"):
        checks.import_files([save(REVIEWS[2:])])
    assert checks.status()["count"] == 2


def test_an_update_drops_withdrawn_checks_but_not_imported_ones(checks, save, publisher):
    steps = []
    checks.update(lambda *step: steps.append(step))
    assert ("Downloading", len(feed()), len(feed())) in steps
    checks.import_files([save(review(LIBRARY))])
    publisher.body, publisher.headers = gzip.compress(feed([review(BRIDGE)])), {"Content-Encoding": "gzip"}
    assert "Removed 2 " in str(checks.update(shrink=True))
    assert claims(checks) == [LIBRARY, BRIDGE]
    assert checks.for_page(CHECKED_URL, Article("")).matches == []


def test_an_update_withdraws_a_cited_address(checks, publisher):
    checks.update()
    publisher.body = feed([review(WATER), *REVIEWS[1:]])
    checks.update()
    assert checks.for_page(CHECKED_URL, Article("")).matches == []


def test_a_failed_update_keeps_the_old_data(checks, publisher):
    checks.update()
    before = checks.for_page(CHECKED_URL, Article(BRIDGE))
    failures = {
        "answered 503": {"status": 503},
        "broke off": {"cut_short": True},
        "cut short": {"body": feed(REVIEWS[2:])[:-5]},
        "sign in": {"body": b"<html>Sign in</html>"},
        "ask whoever runs the network": {"status": 511},
        "has only 1 fact-check, and Winnow has 4": {"body": feed(REVIEWS[:1])},
        "holds no fact-checks": {"body": feed([])},
        "over Winnow's limit": {"headers": {"Content-Length": 10**12}, "body": b" " * 600_000},
    }
    for cause, state in failures.items():
        vars(publisher).update({"status": 200, "cut_short": False, "body": feed(), "headers": {}} | state)
        with pytest.raises(WinnowError, match=cause) as raised:
            checks.update()
        assert raised.value.message.endswith("What Winnow already had is unchanged.")
        assert checks.for_page(CHECKED_URL, Article(BRIDGE)) == before


def test_an_import_during_an_update_loses_nothing(checks, save, publisher):
    def import_meanwhile(step, done, total):
        if step == "Indexing" and checks.status()["count"] == len(REVIEWS):
            FactChecks(data_dir()).import_files([save(review("Otters run the Marrowby ferry."))])

    checks.update(import_meanwhile)
    assert checks.status()["count"] == len(REVIEWS) + 1


@pytest.mark.parametrize("headers", [{"ETag": '"first"'}, {}])
def test_an_unchanged_feed_is_skipped_unless_its_checks_are_gone(checks, publisher, headers):
    publisher.headers, steps = headers, set()
    checks.update()
    assert "has not changed" in str(checks.update(lambda step, *_: steps.add(step)))
    assert (steps, publisher.asked["If-None-Match"]) == ({"Downloading"}, headers.get("ETag"))
    checks.clear()
    assert "Winnow now has 4" in str(checks.update())


def test_checks_are_usable_before_they_are_indexed_and_indexing_resumes(checks, publisher):
    def interrupt(step, done, total):
        if step == "Indexing":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        checks.update(interrupt)
    later = FactChecks(data_dir())
    assert [match.claim for match in later.for_page(CHECKED_URL, Article(BRIDGE)).matches] == [WATER, BRIDGE]
    assert later.was_interrupted()
    assert "has not changed" in str(later.update())
    assert not later.was_interrupted()


def test_without_the_libraries_words_still_match_and_that_is_no_fault(save, command, monkeypatch):
    monkeypatch.setattr(libraries, "LIBRARIES", ["absent_runtime"])
    checks = FactChecks(data_dir())
    assert "by address and words only" in str(checks.import_files([save(REVIEWS)]))
    page, lookup = checks.for_page(CHECKED_URL, Article(BRIDGE)), checks.search(BRIDGE)
    assert [match.claim for match in page.matches + lookup.matches[:1]] == [WATER, BRIDGE, BRIDGE]
    assert lookup.matches[0].kind == "similar"
    assert page.problem is lookup.problem is None and "needs absent_runtime" in lookup.limitation
    assert "23 MB" not in checks.downloads
    nothing = command("factchecks", "search", "purple elephants knit")
    assert (nothing.exit_code, nothing.stdout) == (0, "No check in these words was found.\n")
    assert "needs absent_runtime" in nothing.stderr
    assert "needs absent_runtime" in command("factchecks", "status").stdout
    assert "needs absent_runtime" in " ".join(command("doctor").stdout.split())
    assert not (data_dir() / "encoder").exists()


def test_the_model_is_downloaded_on_import_and_never_for_a_page(save):
    checks = FactChecks(data_dir())
    checks.import_files([save(REVIEWS)])
    (data_dir() / "encoder" / "tokenizer.json").write_text("{}")
    answer = checks.for_page(CHECKED_URL, Article(BRIDGE))
    assert "missing or damaged" in answer.problem
    assert (data_dir() / "encoder" / "tokenizer.json").read_text() == "{}"
    checks.import_files([save(REVIEWS)])
    assert len(checks.for_page(CHECKED_URL, Article(BRIDGE)).matches) == 2


@pytest.fixture
def stored(checks):
    return Path(
        shutil.copy(Path(__file__).parent / "fixtures" / "format-1.sqlite", data_dir() / "factchecks.sqlite")
    )


def test_the_first_format_opens_whole(checks, stored):
    def contents():
        with closing(sqlite3.connect(stored)) as db:
            tables = ("* FROM checks", "* FROM appearances", "* FROM state", "number, vector FROM encodings")
            return [db.execute(f"SELECT {table}").fetchall() for table in tables]

    before = contents()
    matches = checks.for_page(CHECKED_URL, Article(BRIDGE)).matches
    assert [(match.kind, match.claim) for match in matches] == [("address", WATER), ("similar", BRIDGE)]
    assert contents() == before


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("PRAGMA user_version = 99", "Upgrade Winnow"),
        ("PRAGMA application_id = 7", "another program"),
        (lambda data: b"Dear diary" * 500, "not an SQLite database"),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), "damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_named_and_left_alone(checks, stored, save, publisher, harm, cause):
    if callable(harm):
        stored.write_bytes(harm(stored.read_bytes()))
    else:
        with closing(sqlite3.connect(stored)) as db:
            db.execute(harm)
    before = stored.read_bytes()
    assert cause in checks.for_page(CHECKED_URL, Article(BRIDGE)).problem
    for change in (checks.update, checks.clear, lambda: checks.import_files([save(REVIEWS)])):
        with pytest.raises(WinnowError, match=cause):
            change()
    assert (stored.read_bytes(), publisher.requests) == (before, 0)


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE encodings SET terms = 'text'",
        "DELETE FROM encodings",
        "DELETE FROM state",
        "UPDATE checks SET rating = x'ff'",
        "DELETE FROM checks",
        "DROP TABLE appearances",
    ],
)
def test_a_database_with_impossible_contents_is_a_problem_not_a_crash(checks, stored, edit):
    checks.status()  # Migrating would mend some of it.
    with closing(sqlite3.connect(stored, isolation_level=None)) as db:
        db.execute(edit)
    assert str(stored) in checks.for_page(CHECKED_URL, Article(BRIDGE)).problem
