"""`winnow check` on a table, start-up included."""

import os
from collections.abc import Iterator
from dataclasses import asdict

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import WINNOW, python
from winnow_lab.bench.timing import Timing


def run(material: Material) -> Iterator[Timing]:
    for usual, target in ((1000, None), (10_000, 500)):
        rows = material.count(usual)
        table = material.table("articles", (asdict(example.article) for example in material.examples(rows)))
        cost = python(material.scratch / "tables", *WINNOW, "check", table, "--json")
        yield Timing(
            f"{rows:,} articles on {os.cpu_count()} cores", rows / cost.seconds, "a second", at_least=target
        )
        yield Timing(f"{rows:,} articles, largest process", cost.megabytes, "MB")
