from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from winnow.files.items import Item


@click.command()
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
@click.option("--all", "every", is_flag=True, help="Score every sentence, however short the text.")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each article, in order.")
def claims(inputs: tuple[str, ...], every: bool, as_json: bool) -> None:
    """Find each article's three sentences most worth checking, and who said them. No server is needed.

    INPUT is what `winnow check` takes: a web address, a saved page, a text, - or a table.

    An input or row that can't be read gets an error in its place, and the exit status is then 1.
    """
    import json
    from contextlib import closing
    from functools import partial

    from winnow.batches import run_in_order
    from winnow.errors import WinnowError
    from winnow.files.items import count_items, read_items
    from winnow_evidence.fetch import with_page
    from winnow_server.commands.batch.progress import with_progress

    failures = []
    items = read_items(inputs, headlines=True)
    with (
        closing(run_in_order(items, partial(_claims_of, every=every), with_page)) as results,
        closing(with_progress(results, lambda: count_items(inputs))) as shown,
    ):
        for _, result in shown:
            if "error" in result:
                failures.append(result["error"]["message"])
            click.echo(json.dumps(result) if as_json else _readable(result))
    if failures:
        count = f"{len(failures):,} could not be read. The first: " if len(failures) > 1 else ""
        raise WinnowError("not-all-checked", count + failures[0])


def _claims_of(item: Item, every: bool) -> dict[str, Any]:
    from winnow.checker import page_of
    from winnow.claims import SHOWN, find_claims

    page = page_of(*map(item.request.get, ("html", "text", "title", "url")))
    return {"claims": find_claims(page.article, None if every else SHOWN)}


def _readable(result: dict[str, Any]) -> str:
    from winnow.terminal import plain

    if "error" in result:
        lines = [f"Error: {result['error']['message']}"]
    else:
        lines = [
            f"{claim['score']:.2f}  {claim['text']}" + (f"  ({claim['speaker']})" if claim["speaker"] else "")
            for claim in result["claims"]
        ] or ["No sentence stands out as worth checking. Winnow finds claims only in English."]
    heading = click.style(plain(str(result["id"])), bold=True)
    return "\n".join([heading, *(f"  {plain(line)}" for line in lines)])
