from pathlib import Path

import click


@click.command("page-gate")
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Write the weights to this file."
)
def page_gate(data: Path, out: Path | None) -> None:
    """Fit the gate that tells articles from other pages, and report it out of fold.

    DATA holds pages/articles, pages/kinds and articles/train.jsonl.gz.
    """
    import json
    from dataclasses import asdict

    from winnow.terminal import plain
    from winnow_lab.release.pages.gate import ARTICLE_KINDS, fit, gather_examples, judged_out_of_fold

    examples = gather_examples(data)
    judged = judged_out_of_fold(examples)
    click.echo(f"{'kind':<20}{'pages':>6}  {'should be':<10}{'right':>7}{'without metadata':>18}")
    for kind in dict.fromkeys(example.kind for example in examples):
        wanted = kind in ARTICLE_KINDS
        whole, bare = (
            f"{answers.count(wanted) / len(answers):.1%}" if answers else ""
            for answers in (judged[kind, False], judged.get((kind, True)))
        )
        outcome = "judged" if wanted else "skipped"
        click.echo(f"{plain(kind):<20}{len(judged[kind, False]):>6}  {outcome:<10}{whole:>7}{bare:>18}")
    if out:
        out.write_text(json.dumps(asdict(fit(examples)), indent=2) + "\n", encoding="utf-8")
        click.echo(f"Wrote {out}")
