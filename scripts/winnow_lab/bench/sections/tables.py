"""The commands and the function that take many articles, start-up included."""

import os
from collections.abc import Iterator
from dataclasses import asdict

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import WINNOW, python
from winnow_lab.bench.timing import Timing

_CHECK_MANY = "import json, sys, winnow; winnow.check_many(map(json.loads, open(sys.argv[1], 'rb')))"


def run(material: Material) -> Iterator[Timing]:
    for usual in (1000, 10_000):
        rows = material.count(usual)
        table = material.table(
            "articles",
            (
                {"url": f"https://site{n % 300}.example/{n}", **asdict(example.article)}
                for n, example in enumerate(material.examples(rows))
            ),
        )
        commands = {
            "check": (*WINNOW, "check", "--json"),
            "check_many": ("-c", _CHECK_MANY),
            "claims": (*WINNOW, "claims", "--json"),
            "triage": (*WINNOW, "triage"),
        }
        for name, command in commands.items():
            cost = python(material.scratch / f"{name}-{rows}", *command, table)
            yield Timing(
                f"{name}, {rows:,} articles on {os.cpu_count()} cores", rows / cost.seconds, "a second"
            )
            yield Timing(f"{name}, {rows:,} articles, largest process", cost.megabytes, "MB")
