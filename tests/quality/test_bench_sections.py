"""The benchmark's sections that start many processes. `tests/lab/test_bench.py` has the others."""

import pytest

from support.lab import measures_missing


@pytest.mark.refit
@pytest.mark.parametrize(
    ("section", "measures"),
    [
        ("start", ["winnow check, to the first verdict", "idle server"]),
        ("tables", ["check, 500 articles on .* a second", "check_many, 500", "triage, 500"]),
        ("evidence", ["500 flags, import", "the whole assessment", "the desk's search"]),
        ("training", ["train, 150 articles +[0-9.]+ s", "refine, 150"]),
    ],
)
def test_each_section_reports_its_measures(section, measures):
    assert measures_missing(section, measures) == []
