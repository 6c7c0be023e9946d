import csv
import json

import pytest

from winnow.article import Article
from winnow.notices import find_notices
from winnow.notices.lookalikes import imitated, known_outlets
from winnow.notices.pitches import SHIPPED_WEIGHTS
from winnow.page import Imprint, Page
from winnow_lab.release.pitches import refit
from winnow_lab.release.sources import read


def kinds(example, url):
    return {notice["kind"] for notice in find_notices(Page(example.article), url)}


def test_few_reliable_articles_get_a_notice_that_objects(data):
    reliable = [example for example in read(data, "articles/test") if example.label == "reliable"]
    objected = [kinds(example, example.columns.get("url")) - {"opinion", "old"} for example in reliable]
    assert sum(map(bool, objected)) <= 0.005 * len(reliable)


def test_press_releases_are_known_by_their_text(data):
    releases = [each for each in read(data, "spare/fakehealth") if each.label == "HealthRelease"]
    assert sum("press-release" in kinds(release, None) for release in releases) >= 0.88 * len(releases)


def test_sound_sites_are_no_lookalikes_whatever_names_they_use(data):
    with (data / "sites" / "sites-lin2023.csv").open(encoding="utf-8") as table:
        hosts = {row["domain"].split("/")[0] for row in csv.DictReader(table) if float(row["pc1"]) >= 0.6}
    page = Page(
        Article(""), imprint=Imprint(names=tuple(name for each in known_outlets() for name in each.names))
    )
    assert sum(imitated(page, host) is not None for host in hosts) < 0.001 * len(hosts)


@pytest.mark.refit
def test_the_shipped_pitch_models_are_fitted_to_todays_words(data, tmp_path):
    list(refit(data, tmp_path / "weights.json"))
    fitted, shipped = (json.loads(path.read_bytes()) for path in (tmp_path / "weights.json", SHIPPED_WEIGHTS))
    for new, old in zip(fitted, shipped, strict=True):
        assert new["weights"] == pytest.approx(old["weights"], abs=0.1)
