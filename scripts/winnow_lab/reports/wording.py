"""What each figure is called and how it is written, in every report."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from winnow.model.manifest import RELIABLE, SKIPPED, UNRELIABLE
from winnow_lab.datasets.facets import PUBLISHER


class Metric(NamedTuple):
    name: str
    spec: str
    meaning: str


class TextTable(NamedTuple):
    header: list[str]
    rows: list[list[str]]


FIGURES = {
    "auc": Metric("AUC", ".3f", "How well the scores rank the classes; 0.5 is chance."),
    "caught": Metric(
        "Caught at 2%", ".1%", "Unreliable articles found at a threshold that accuses 2% of reliable ones."
    ),
    "false_alarms": Metric("False alarms", ".1%", "Reliable articles whose verdict is unreliable."),
    "flagged": Metric("Flagged", ".1%", "Unreliable articles whose verdict is unreliable."),
    "accuracy": Metric("Accuracy", ".1%", "Articles whose likeliest class is their label."),
    "macro_f1": Metric("Macro F1", ".3f", "The mean F1 of the classes."),
    "calibration_error": Metric("Calibration error", ".3f", "The mean gap between confidence and accuracy."),
}
BRIEF = ("auc", "false_alarms", "flagged", "accuracy")
SHARE_OF = {"false_alarms": RELIABLE, "flagged": UNRELIABLE}
AT_CHANCE = (
    "These scores are no better than chance, so don't trust this model. Add rows, and check that the labels "
    "are right."
)
UNGROUPED = (
    "These scores are likely too high. A class has too few known publishers to keep them apart, so the folds "
    "are stratified and terms are counted by document. Test on other publishers with `winnow-lab evaluate`."
)


def figure(key: str, value: float | None, sign: str = "") -> str:
    return "–" if value is None else format(value, sign + FIGURES[key].spec)


def interval(key: str, ends: tuple[float, float] | None, sign: str = "") -> str:
    return " to ".join(figure(key, end, sign) for end in ends) if ends else "–"


def figures_table(title: str, rows: Mapping[str, Mapping[str, Any]], keys: Iterable[str]) -> TextTable:
    keys = [key for key in keys if any(key in row for row in rows.values())]
    return TextTable(
        [title, *(FIGURES[key].name for key in keys)],
        [[name, *(figure(key, row[key]) for key in keys)] for name, row in rows.items()],
    )


def rates_table(rates: Mapping[str, Mapping[str, float]], verdicts: Iterable[str]) -> TextTable:
    verdicts = list(verdicts)
    return TextTable(
        ["Label", *verdicts],
        [
            [label, *(f"{shares.get(verdict, 0):.1%}" for verdict in verdicts)]
            for label, shares in rates.items()
        ],
    )


def classes_table(classes: Mapping[str, Mapping[str, Any]]) -> TextTable:
    measures = {"precision": "Precision", "recall": "Recall", "f1": "F1", "auc": "AUC against the rest"}
    return TextTable(
        ["Label", "Articles", *measures.values()],
        [
            [name, f"{each['articles']:,}", *(figure("auc", each[key]) for key in measures)]
            for name, each in classes.items()
        ],
    )


def slices_table(column: str, slices: list[dict[str, Any]]) -> TextTable:
    """A publisher's articles mostly share one label, which says more than an AUC."""
    keys = [key for key in BRIEF if any(each.get(key) is not None for each in slices)]
    if column == PUBLISHER:
        keys = ["label", *(key for key in keys if key != "auc")]

    def cell(each: dict[str, Any], key: str) -> str:
        if key == "label":
            return ", ".join(each["labels"])
        among = each["labels"].get(SHARE_OF.get(key))
        return figure(key, each[key]) + (f" of {among:,}" if among else "")

    return TextTable(
        [column, "Articles", *(FIGURES[key].name if key in FIGURES else "Label" for key in keys)],
        [
            [f"{each['value']:.80}" or "(none)", f"{each['articles']:,}", *(cell(each, key) for key in keys)]
            for each in slices
        ],
    )


def bundles(results: Mapping[str, Any]) -> list[str]:
    """What to call the model, and the one it is compared with."""
    return [model["bundle"] for model in _models(results)]


def comparison_table(results: Mapping[str, Any]) -> TextTable:
    comparison = results["comparison"]
    first, second, intervals = (comparison[part] for part in ("first", "second", "difference_intervals"))
    return TextTable(
        ["", *bundles(results), "Difference", "95% interval"],
        [
            [
                FIGURES[key].name,
                figure(key, first[key]),
                figure(key, second[key]),
                figure(key, None if first[key] is None else first[key] - second[key], "+"),
                interval(key, intervals[key], "+"),
            ]
            for key in first
        ],
    )


def mcnemar_sentence(results: Mapping[str, Any]) -> str:
    comparison = results["comparison"]
    test, (first, second) = comparison["mcnemar"], bundles(results)
    better = first if test["only_first"] > test["only_second"] else second
    outcome = f"{better} is right more often" if test["p_value"] < 0.05 else "the difference could be chance"
    return (
        f"Of {comparison['articles']:,} articles, {test['only_first']:,} are right only by {first} and "
        f"{test['only_second']:,} only by {second}. McNemar's test with continuity correction gives "
        f"χ² = {test['statistic']:.2f}, p = {test['p_value']:.2g}: {outcome}."
    )


def caveats(results: Mapping[str, Any]) -> list[str]:
    """Why an evaluation may mislead."""
    found = [
        f"{model['from_training_publishers']:,} of these {results['articles']:,} articles come from "
        f"publishers that {model['bundle']} was trained on, so its figures are likely too high."
        for model in _models(results)
        if model["from_training_publishers"]
    ]
    found += [
        f"{model['seen_in_training']:,} of these {results['articles']:,} texts were seen in training by "
        f"{model['bundle']}, or nearly repeat one that was. Leave them out for an honest test."
        for model in _models(results)
        if model["seen_in_training"]
    ]
    rates, classes = results["verdict_rates"], results["classes"]
    skipped = sum(rates[name][SKIPPED] * classes[name]["articles"] for name in rates) / results["articles"]
    if skipped >= 0.1:
        found.append(
            f"The model skips {skipped:.0%} of these texts as unlike what it was trained on. "
            "They get no verdict, but count in the other figures."
        )
    if not results["publishers"]:
        found.append(
            "No publishers are known, so the intervals treat articles as independent and are too narrow."
        )
    elif results["publishers"] < 10:
        found.append(
            "With fewer than 10 publishers, the figures and their intervals say little about other sites."
        )
    return found


def _models(results: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return [part["model"] for part in (results, results.get("comparison")) if part]
