"""Answers as a person reads them in a terminal."""

import shutil
import textwrap
from collections import Counter
from typing import Any

import click

from winnow.terminal import plain

_COLOURS = {"unreliable": "red", "satire": "magenta", "reliable": "green"}


def in_full(answer: dict[str, Any]) -> str:
    lines = [click.style(_wrapped(answer.get("title") or str(answer["id"])), bold=True)]
    if "error" in answer:
        return "\n".join([*lines, _wrapped(f"Error: {answer['error']['message']}")])
    summary = answer["summary"]
    facts = [
        str(answer["id"]) if answer["title"] and answer["id"] != "-" else None,
        answer["date"],
        f"{answer['words']:,} words",
    ]
    lines += [
        click.style(plain(" · ".join(filter(None, facts))), dim=True),
        "",
        click.style(plain(summary["headline"]), bold=True, fg=_COLOURS.get(answer["verdict"])),
        _wrapped(summary["detail"]),
    ]
    if breakdown := answer["breakdown"]:
        lines += _section("Why", [reason["text"] for reason in breakdown["reasons"]])
        quotes = [
            f"“{textwrap.shorten(passage['text'][:1000], 300)}”" for passage in breakdown["passages"][:3]
        ]
        lines += _section("Passages that weighed most", quotes)
        chances = ", ".join(f"{name} {chance:.0%}" for name, chance in answer["probabilities"].items())
        lines += ["", _wrapped(f"Probabilities: {chances}")]
    if summary["track_record"]:
        lines.append(_wrapped(summary["track_record"]))
    if "text" in answer:
        lines += ["", *map(_wrapped, answer["text"].splitlines())]
    return "\n".join(lines)


def in_one_line(answer: dict[str, Any]) -> str:
    if "error" in answer:
        return plain(f"{answer['id']}  Error: {answer['error']['message']}")
    headline = click.style(plain(answer["summary"]["headline"]).ljust(32), fg=_COLOURS.get(answer["verdict"]))
    return f"{plain(str(answer['id']))}  {headline}  {plain(answer['title'] or '')[:80]}".rstrip()


def tally(verdicts: Counter[str]) -> str:
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    return plain(f"{verdicts.total():,} checked: {counts}")


def _section(heading: str, points: list[str]) -> list[str]:
    return ["", heading, *(_wrapped(point, "  - ") for point in points)] if points else []


def _wrapped(text: str, bullet: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    return textwrap.fill(plain(text), width, initial_indent=bullet, subsequent_indent=" " * len(bullet))
