import pytest
from click.testing import CliRunner

import winnow
from support.lab import measures_missing
from winnow.extraction import extract
from winnow_lab.bench.invented import invented_examples, invented_page
from winnow_lab.bench.timing import Timing, interleave
from winnow_lab.cli import main


@pytest.mark.parametrize(
    ("section", "measures"),
    [
        ("checks", ["× minimal", "× papers", "page, HTTP", "pasted text", "of 10 +10", "its claims"]),
        ("scaling", ["article, 10× the usual size", "page, 100× the usual size"]),
        ("sites", ["site check, over one of its pages"]),
    ],
)
def test_each_section_reports_its_measures(section, measures):
    assert measures_missing(section, measures) == []


def test_a_folder_without_the_data_is_refused_in_words(tmp_path):
    done = CliRunner().invoke(main, ["bench", "start", "--data", str(tmp_path)])
    assert done.exit_code == 1
    assert "ground-truth.json" in done.output


def test_every_contender_meets_every_item_once_and_in_varied_order():
    met = []
    contenders = {name: lambda item, name=name: met.append((item, name)) for name in "ab"}
    times = interleave(contenders, range(20), warm_up=[-1])
    assert sorted(met) == [(item, name) for item in range(-1, 20) for name in "ab"]
    assert [item for item, _ in met] == sorted(item for item, _ in met)
    assert {name for _, name in met[2::2]} == {"a", "b"}
    assert [len(taken) for taken in times.values()] == [20, 20]


def test_a_figure_says_whether_its_target_is_met():
    assert str(Timing("time", 0.51, "×", at_most=0.5)).endswith("MISSED")
    assert str(Timing("rate", 500, "a second", at_least=500)).endswith("met")


def test_invented_pages_get_a_verdict_so_that_their_times_count():
    for example in invented_examples(12):
        html = invented_page(example.article)
        assert extract(html).article == example.article
        assert winnow.check(html=html)["verdict"] != "skipped"
