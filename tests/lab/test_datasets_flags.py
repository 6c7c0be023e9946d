import pytest

from support import corpus
from support.flags import add, edit, exported, installation, story
from support.lab import lab
from winnow.errors import WinnowError
from winnow_lab.datasets.loading import read_dataset

ROWS = corpus.rows(30, labels=("real", "fake"))
TEXTS = [row["text"] for row in corpus.rows(10, seed=1)]


@pytest.fixture
def store(tmp_path):
    return installation(tmp_path, "Mira Okonedo")


def export(store, name="flags.jsonl", format="jsonl"):
    path = store.database.path.with_name(name)
    path.write_bytes(exported(store, format))
    return path


def test_ratings_of_whole_pages_become_labels_and_the_rest_is_counted(store):
    for number, rating in enumerate(("false", "misleading", "true", "unproven", None)):
        add(store, f"https://www.site{number}.example/a", text=TEXTS[number], rating=rating)
    add(store, text=TEXTS[5], rating="false", passage="One sentence.")
    edit(store, add(store, text=TEXTS[6], rating="false"), deleted=True)
    add(store, rating="false")
    dataset = read_dataset([export(store)])
    assert sorted((each.publisher, each.label) for each in dataset.examples) == [
        ("site0.example", "unreliable"),
        ("site1.example", "unreliable"),
        ("site2.example", "reliable"),
    ]
    reasons = ("a flag rated unproven", "an unrated flag", "a flag on a passage", "a deleted flag", "no text")
    assert dataset.skipped == dict.fromkeys(reasons, 1)


def test_the_later_export_of_a_flag_wins(store):
    flag = add(store, text=story(), rating="false")
    earlier = export(store, "earlier.jsonl")
    edit(store, flag, rating="true")
    later = export(store, "later.jsonl")
    for paths in ([earlier, later], [later, earlier]):
        assert [example.label for example in read_dataset(paths).examples] == ["reliable"]


def test_a_flag_corrects_the_other_data_unless_people_disagree(store, tmp_path):
    add(store, text=ROWS[0]["text"] + "\nSubscribe today.", rating="false")
    for rating in ("true", "false"):
        add(store, text=ROWS[1]["text"], rating=rating)
    add(store, text=TEXTS[2], rating="satire")
    dataset = read_dataset([corpus.write(tmp_path / "a.csv", ROWS), export(store)])
    label_of = {example.article.text[:200]: example.label for example in dataset.examples}
    assert len(dataset.examples) == len(ROWS)
    assert label_of[ROWS[0]["text"][:200]] == label_of[ROWS[1]["text"][:200]] == "unreliable"
    assert dataset.skipped == {
        "replaced by a flag on the same article": 1,
        "flags that disagree about one article": 2,
        "a flag that means satire, a label that the other data lacks": 1,
    }


def test_flags_are_kept_beside_a_table_of_sound_articles_alone(store, tmp_path):
    add(store, text=story(), rating="false")
    dataset = read_dataset([corpus.write(tmp_path / "a.csv", ROWS[::2]), export(store)])
    assert {each.label for each in dataset.examples} == {"reliable", "unreliable"} and not dataset.skipped


def test_the_csv_export_is_refused(store):
    add(store, title="A headline", text=story(), rating="false")
    with pytest.raises(WinnowError, match="--format jsonl"):
        read_dataset([export(store, "flags.csv", "csv")])


def test_a_bundle_tells_nothing_of_who_flagged_what(store, tmp_path):
    add(store, "https://watched.example/a", text=story(), rating="false", note="A private note")
    add(store, ROWS[0]["url"], text=TEXTS[0], rating="true")
    printed = lab("train", corpus.write(tmp_path / "a.csv", ROWS), export(store), "--out", tmp_path / "model")
    assert "Read 32 articles" in printed
    told = (tmp_path / "model" / "MODEL_CARD.md").read_text("utf-8") + (
        tmp_path / "model" / "manifest.json"
    ).read_text("utf-8")
    assert not [
        secret for secret in ("watched", "private", "Okonedo", ROWS[0]["publisher"]) if secret in told
    ]
