from pathlib import Path

import click

from winnow_server.commands._options import model_option


@click.command()
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each article, in order.")
@click.option(
    "--csv", "as_csv", is_flag=True, help="The table's columns, plus the verdict, reasons and assessment."
)
@click.option("--include-text", is_flag=True, help="Add the text that was judged.")
@model_option
def check(
    inputs: tuple[str, ...], as_json: bool, as_csv: bool, include_text: bool, model: Path | None
) -> None:
    """Assess articles: their writing, their notices, and the evidence that you have. No server is needed.

    INPUT is a web address, a saved page (.html, .mhtml), a text (.txt), - for standard input, or a table
    (.csv, .tsv, .xlsx, .jsonl) with a `text` or `url` column and, if you like, `id` and `title`. Files may be
    gzipped. A row with a `url` and no `text` is downloaded.

    An input or row that can't be checked gets an error in its place, and the exit status is then 1.
    """
    if as_json and as_csv:
        raise click.UsageError("Choose either --json or --csv.")

    from winnow_server.commands.batch.report import report

    report(inputs, "json" if as_json else "csv" if as_csv else "readable", model, include_text)
