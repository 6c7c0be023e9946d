"""`winnow-lab train` with the default recipe, and `refine` of the shipped model."""

from collections.abc import Iterator
from dataclasses import asdict

from winnow_lab.bench.material import Material
from winnow_lab.bench.processes import LAB, python
from winnow_lab.bench.timing import Timing

_FEWEST_ROWS = 90


def run(material: Material) -> Iterator[Timing]:
    for usual in (300, 3000):
        examples = material.examples(max(material.count(usual), _FEWEST_ROWS))
        rows = (
            {"label": each.label, "publisher": each.publisher, **asdict(each.article)} for each in examples
        )
        home = material.scratch / f"training-{usual}"
        table = material.table("labelled", rows)
        for command, *options in (["train"], ["refine", "--force"]):
            cost = python(home, *LAB, command, table, *options, "--out", home / command)
            yield Timing(f"{command}, {len(examples):,} articles", cost.seconds, "s")
            yield Timing(f"{command}, {len(examples):,} articles, largest process", cost.megabytes, "MB")
