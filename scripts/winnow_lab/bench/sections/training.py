"""`winnow-lab train` with the default recipe."""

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
        cost = python(home, *LAB, "train", material.table("labelled", rows), "--out", home / "model")
        yield Timing(f"{len(examples):,} articles", cost.seconds, "s")
        yield Timing(f"{len(examples):,} articles, largest process", cost.megabytes, "MB")
