"""Answers as a person reads them in a terminal."""

import shutil
import textwrap
from collections import Counter
from typing import Any

import click

from winnow.terminal import command_name, plain
from winnow_server.commands.batch.findings import findings

_COLOURS = {"warning": "red", "caution": "yellow", "satire": "magenta", "clear": "green"}
_HEADINGS = {
    "notices": "What the page says of itself",
    "flags": "Flags",
    "factchecks": "Fact-checks",
    "sites": "The site",
}


def in_full(answer: dict[str, Any]) -> str:
    lines = [click.style(_wrapped(answer.get("title") or str(answer["id"])), bold=True)]
    if "error" in answer:
        return "\n".join([*lines, _wrapped(f"Error: {answer['error']['message']}")])
    assessment = answer["assessment"]
    facts = [
        str(answer["id"]) if answer["title"] and answer["id"] != "-" else None,
        answer["date"],
        f"{answer['words']:,} words",
    ]
    lines += [
        click.style(plain(" · ".join(filter(None, facts))), dim=True),
        "",
        click.style(plain(assessment["headline"]), bold=True, fg=_COLOURS.get(assessment["outcome"])),
        _wrapped(assessment["detail"]),
        _wrapped(f"Next: {assessment['next_step']}"),
    ]
    if answer["sites"]["offer"] == "main":
        lines.append(plain(f"  {command_name()} sites check {answer['sites']['site']}"))
    for kind, found in findings(answer).items():
        lines += _section(_HEADINGS[kind], found)
    lines += _writing(answer)
    if "text" in answer:
        lines += ["", *map(_wrapped, answer["text"].splitlines())]
    return "\n".join(lines)


def _writing(answer: dict[str, Any]) -> list[str]:
    summary, lines = answer["summary"], []
    if summary["detail"] != answer["assessment"]["detail"]:
        lines += ["", _wrapped(f"The writing: {summary['headline']}"), _wrapped(summary["detail"])]
    if breakdown := answer["breakdown"]:
        lines += _section("Why", [reason["text"] for reason in breakdown["reasons"]])
        quotes = [
            f"“{textwrap.shorten(passage['text'][:1000], 300)}” ({passage['why']})"
            for passage in breakdown["passages"][:3]
        ]
        lines += _section("Passages that weighed most", quotes)
        chances = ", ".join(f"{name} {chance:.0%}" for name, chance in answer["probabilities"].items())
        lines += ["", _wrapped(f"Probabilities: {chances}")]
    if summary["track_record"]:
        lines.append(_wrapped(summary["track_record"]))
    return lines


def in_one_line(answer: dict[str, Any]) -> str:
    if "error" in answer:
        return plain(f"{answer['id']}  Error: {answer['error']['message']}")
    assessment = answer["assessment"]
    headline = click.style(plain(assessment["headline"]).ljust(32), fg=_COLOURS.get(assessment["outcome"]))
    return f"{plain(str(answer['id']))}  {headline}  {plain(answer['title'] or '')[:80]}".rstrip()


def tally(outcomes: Counter[str]) -> str:
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common())
    return f"{outcomes.total():,} checked: {counts}"


def _section(heading: str, points: list[str]) -> list[str]:
    return ["", heading, *(_wrapped(point, "  - ") for point in points)] if points else []


def _wrapped(text: str, bullet: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    return textwrap.fill(plain(text), width, initial_indent=bullet, subsequent_indent=" " * len(bullet))
