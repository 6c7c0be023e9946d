import re
import shlex
from pathlib import Path

from support import corpus
from support.lab import lab

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")


def test_the_examples_run_in_order(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    corpus.write("news.csv", corpus.rows(36, sentences=12))
    corpus.write("other-sites.csv", corpus.rows(12, sentences=12, seed=1))
    names, printed = {}, ""
    for language, code in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language == "python":
            exec(code, names)
        else:
            printed += lab(*shlex.split(code)[1:])
    assert "my-model\n" in capsys.readouterr().out and names["scores"].min() > 0.9
    assert "rival.csv on 12 articles" in printed and (tmp_path / "report.html").exists()
