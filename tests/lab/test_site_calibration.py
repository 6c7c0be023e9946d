import shutil
from pathlib import Path

import winnow
from support import corpus
from support.lab import lab
from winnow.model.bundle import Bundle

RELEASED = Path(__file__).parents[1] / "fixtures" / "bundles" / "format-1-shipped"


def test_any_bundle_can_be_given_site_thresholds_and_keeps_its_scores(command, tmp_path):
    model = shutil.copytree(RELEASED, tmp_path / "model")
    rows = corpus.rows(108, publishers=12)
    table = corpus.write(tmp_path / "sites.csv", rows)
    assert "calibrate-sites" in command("sites", "check", table, "--model", RELEASED).stderr
    assert "3 articles, reliable sites" in lab("calibrate-sites", table, "--model", model)
    assert Bundle.load(model).manifest.sites.level(8).articles == 3
    said = command("sites", "check", table, "--model", model).stdout
    assert "gazette-0-1.example: This site writes like unreliable sources" in said
    before, after = (winnow.check(rows[0]["text"], model=each) for each in (RELEASED, model))
    assert (before["verdict"], before["probabilities"]) == (after["verdict"], after["probabilities"])
