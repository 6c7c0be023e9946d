"""The command and the routes."""

import json
import subprocess
import sys

from support.published import BRIDGE, CHECKED_URL, REVIEWS, WATER, Publisher, feed, review
from support.server import Server, run_winnow
from winnow_evidence.home import data_dir


def test_import_search_status_and_clear(checks, command, save):
    assert " factchecks update`" in command("factchecks", "search", "bridge").stderr
    imported = command("factchecks", "import", save([*REVIEWS, {"@type": "ClaimReview"}]))
    assert (
        imported.stdout == "Read 4 fact-checks, 4 of them new. Winnow now has 4. Left out 1 unusable item.\n"
    )
    assert imported.exit_code == 0
    assert command("factchecks", "search", *BRIDGE.split()).stdout.splitlines() == [
        f"This claim was checked: {BRIDGE}",
        "  Rated: False (Plumbline, 2026-03-14)",
        f"  {review(BRIDGE)['url']}",
    ]
    assert (
        command("factchecks", "search", "how to knit socks").stdout == "No check of this claim was found.\n"
    )
    assert "Fact-checks: 4, last updated 20" in command("factchecks", "status").stdout
    assert command("factchecks", "clear", stdin="n\n").exit_code == 1
    command("factchecks", "clear", "--yes")
    assert "no fact-checks yet" in command("factchecks", "status").stderr


def test_search_answers_each_line_in_order(checks, command, save):
    checks.import_files([save([*REVIEWS, review("Otters run the ferry."), review("The moon has shrunk.")])])
    lines = f"\ufeff{WATER}\r\n\r\n{'x' * 20_000}\r\n{BRIDGE}".encode()
    done = command("factchecks", "search", "--json", "-", stdin=lines)
    water, blank, long, bridge = map(json.loads, done.stdout.splitlines())
    assert [(found["matches"][0]["claim"], len(found["matches"])) for found in (water, bridge)] == [
        (WATER, 5),
        (BRIDGE, 5),
    ]
    assert (blank, long["error"]["code"], done.exit_code) == ({"matches": []}, "too-large", 1)


def test_a_bad_row_is_named_and_the_rest_imported(checks, command, save):
    done = command("factchecks", "import", save(f"claim,rating\n,False\n{BRIDGE},False\n", "ours.csv"))
    assert "ours.csv: Row 2 has no claim" in done.stderr
    assert (done.exit_code, checks.status()["count"]) == (1, 1)


def test_merged_duplicates_are_counted(checks, command, save):
    done = command("factchecks", "import", save(f"claim\n{BRIDGE}\n{WATER}\n{BRIDGE}\n", "ours.csv"))
    assert done.stdout == "Read 3 fact-checks, 2 of them new. Winnow now has 2. Merged 1 duplicate.\n"


def test_a_search_without_the_model_is_a_failure(checks, command, save):
    checks.import_files([save(REVIEWS)])
    (data_dir() / "encoder" / "tokenizer.json").unlink()
    done = command("factchecks", "search", "pupils charged for taking out novels")
    assert (done.exit_code, done.stdout) == (1, "The search could not be completed.\n")
    assert "missing or damaged" in done.stderr


def test_a_far_smaller_feed_needs_consent(checks, command, publisher):
    command("factchecks", "update")
    publisher.body = feed(REVIEWS[:1])
    assert "add --shrink" in command("factchecks", "update").stderr
    assert "now has 1. Removed 3 " in command("factchecks", "update", "--shrink").stdout


def test_a_model_that_cannot_be_fetched_says_what_to_do(save):
    with Publisher() as hub:
        hub.status = 404
        env = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(data_dir() / "no-cache")}
        env["HF_HUB_ETAG_TIMEOUT"] = str(10**10)
        done = run_winnow("factchecks", "import", save(REVIEWS), env=env)
    assert done.returncode == 1 and "NotFoundError" in done.stderr
    assert f"tokenizer.json in {data_dir() / 'encoder'}" in done.stderr


def test_without_fact_checks_nothing_heavy_is_imported():
    script = """
import sys, flask, winnow_server.api.factchecks as routes, winnow.article, winnow_evidence.home
checks = routes.FactChecks(winnow_evidence.home.data_dir())
routes.blueprint(checks)
checks.for_page("https://a.example/b", winnow.article.Article("Some text")), checks.search("Some text")
print(*{"onnxruntime", "tokenizers", "huggingface_hub", "ijson", "Stemmer"} & set(sys.modules))
"""
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )


def test_a_running_server_sees_imports(checks, save):
    def evidence():
        return server.call("POST", "evidence", json={"url": CHECKED_URL, "text": BRIDGE}).json()["factchecks"]

    with Server(data_dir()) as server:
        assert evidence()["count"] == 0
        checks.import_files([save(review(BRIDGE))])
        assert [match["claim"] for match in evidence()["matches"]] == [BRIDGE]
        checks.import_files([save(REVIEWS)])
        assert [match["claim"] for match in evidence()["matches"]] == [WATER, BRIDGE]

        found = server.call("POST", "factchecks/search", json={"text": "sedatives in our tap water"}).json()
        assert [match["claim"] for match in found["matches"]] == [WATER]
        assert server.call("POST", "factchecks/search", json={"text": "x" * 20_000}).status_code == 413
        assert server.call("POST", "factchecks/search", json={"text": "x", "since": "May"}).status_code == 400
