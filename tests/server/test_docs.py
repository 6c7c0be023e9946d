import runpy
from pathlib import Path

from winnow import limits

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_command_reference_is_current():
    reference = runpy.run_path(str(ROOT / "tools" / "command_reference.py"))["reference"]
    assert page("commands.md") == reference(), "Run: python tools/command_reference.py"


def test_the_extensions_types_are_current():
    tool = runpy.run_path(str(ROOT / "tools" / "answer_types.py"))
    assert tool["FILE"].read_text("utf-8") == tool["declarations"](), "Run: python tools/answer_types.py"


def test_every_limit_is_stated():
    stated = page("limits.md")
    for name, value in vars(limits).items():
        if name.startswith("MAX_"):
            assert f"{value:,} " in stated or f"{value // limits.MB} MB" in stated, name
