"""The evaluation as one HTML page that loads nothing and runs nothing."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from winnow_lab.datasets.facets import PUBLISHER
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.results import Results
from winnow_lab.reports import wording
from winnow_lab.reports.plots import SIDE, plots


def report_page(results: Results, predictions: Sequence[Predictions], files: Sequence[str]) -> str:
    """`predictions` are the model's, then those of the one it is compared with."""
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    names = wording.bundles(results)
    publishers = results["by"].get(PUBLISHER, [])
    return templates.get_template("report.html").render(
        results=results,
        name=names[0],
        files=files,
        wording=wording,
        plots=plots(predictions, names),
        side=SIDE,
        publishers=sorted(publishers, key=lambda each: -round(each["articles"] * (1 - each["accuracy"]))),
        columns={column: slices for column, slices in results["by"].items() if column != PUBLISHER},
    )
