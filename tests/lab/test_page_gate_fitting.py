import gzip
import json
from dataclasses import asdict

import pytest
from click.testing import CliRunner

from support.web_pages import LAYOUTS, OTHER_PAGES, TEXT, story
from winnow.extraction import dissect
from winnow.gates.page import PageGate
from winnow_lab.bench.invented import invented_examples
from winnow_lab.cli import main
from winnow_lab.release.pages.overlap import shingle_f1
from winnow_lab.release.pages.saved import read_pages


def save_pages(folder, pages):
    (folder / "html").mkdir(parents=True)
    truth = {}
    for number, (html, facts) in enumerate(pages):
        (folder / "html" / f"{number}.html.gz").write_bytes(gzip.compress(html.encode()))
        truth[number] = {"url": f"https://{folder.name}{number}.example/page", **facts}
    (folder / "ground-truth.json").write_text(json.dumps(truth))


def test_the_command_reports_each_kind_and_writes_a_working_gate(tmp_path):
    save_pages(tmp_path / "pages/articles", [(html, {"articleBody": TEXT}) for html in LAYOUTS.values()])
    save_pages(tmp_path / "pages/kinds", [(OTHER_PAGES["product"], {"page_type": "product"})] * 10)
    (tmp_path / "articles").mkdir()
    rows = [
        json.dumps({"publisher": each.publisher, **asdict(each.article)}) for each in invented_examples(30)
    ]
    (tmp_path / "articles/train.jsonl.gz").write_bytes(gzip.compress("\n".join(rows).encode()))

    done = CliRunner().invoke(main, ["page-gate", str(tmp_path), "--out", str(tmp_path / "gate.json")])

    assert done.exit_code == 0, done.output
    assert ["product", "10", "skipped", "100.0%", "100.0%"] in [
        line.split() for line in done.output.splitlines()
    ]
    gate = PageGate(**json.loads((tmp_path / "gate.json").read_text()))
    assert gate.classify(*dissect(story(), None)).is_article
    assert not gate.classify(*dissect(OTHER_PAGES["product"], None)).is_article


def test_a_sites_subdomains_share_a_fold(tmp_path):
    hosts = ["news.cbq.ca", "www.cbq.ca", "www.courier.co.uk", "herald.co.uk", "ann.blogspot.com"]
    save_pages(tmp_path / "pages", [("", {"url": f"https://{host}/a"}) for host in hosts])
    sites = [page.site for page in read_pages(tmp_path / "pages")]
    assert sites == ["cbq.ca", "cbq.ca", "courier.co.uk", "herald.co.uk", "ann.blogspot.com"]


def test_f1_averages_precision_and_recall_over_pages():
    whole, half = "a b c d e", "a b c d"
    assert shingle_f1([(whole, whole)]) == 1
    assert shingle_f1([(whole, whole), (whole, half)]) == pytest.approx(2 * 0.75 / 1.75)
    assert shingle_f1([(whole, "")]) == 0
