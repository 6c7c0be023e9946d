"""Rewrites the tables in docs/features.md from the feature table; with --check, says whether it would."""

import sys
from pathlib import Path

from winnow.features.table import GROUPS

PAGE = Path(__file__).parents[1] / "docs" / "features.md"
MARKER = "<!-- From here on, written by tools/feature_reference.py -->\n"


def tables() -> str:
    lines = []
    for group in GROUPS:
        lines += [
            "",
            f"### {group.label} (`{group.name}`)",
            "",
            "| Name | Label | Meaning |",
            "| --- | --- | --- |",
        ]
        lines += [f"| `{each.name}` | {each.label} | {each.description} |" for each in group.features]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    current = PAGE.read_text("utf-8")
    wanted = current.partition(MARKER)[0] + MARKER + tables()
    if "--check" in sys.argv:
        sys.exit(current != wanted)
    PAGE.write_text(wanted, "utf-8")
