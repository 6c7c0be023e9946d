"""What refining gained, for the terminal and the model card."""

from winnow_lab.refining.refinement import FOLDS, Refinement
from winnow_lab.reports.card import joined, markdown_table
from winnow_lab.reports.wording import BRIEF, TextTable, figures_table, interval


def folds_sentence(refinement: Refinement) -> str:
    kind = "grouped by publisher" if refinement.grouped else "stratified, as publishers are too few"
    return f"On {len(refinement.before.labels):,} articles, cross-validated in {FOLDS} folds, {kind}"


def gain_table(refinement: Refinement) -> TextTable:
    figures = {"before": refinement.before.figures(), "refined": refinement.after.figures()}
    return figures_table("Model", figures, BRIEF)


def gain_sentence(refinement: Refinement) -> str:
    change = (
        f"AUC changes by {refinement.gain:+.3f} (95% interval {interval('auc', refinement.interval, '+')})"
    )
    return f"{change}." if refinement.helps else f"There is no gain to rely on: {change}."


def refined_card(refinement: Refinement, earlier_card: str) -> str:
    return joined(
        "# Model card: refined",
        "`winnow-lab refine` added a small model of terms to another model's score.",
        f"{folds_sentence(refinement)}:",
        markdown_table(gain_table(refinement)),
        gain_sentence(refinement),
        earlier_card.replace("# Model card:", "# Before refining:", 1),
    )
