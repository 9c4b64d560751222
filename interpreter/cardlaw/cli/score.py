from __future__ import annotations

import sys
from pathlib import Path

import click

from cardlaw.cli import flags
from cardlaw.cli.ruling import BESIDE, records, rule_on
from cardlaw.referee.opening import Settings
from cardlaw.ruleset.ruleset import Ruleset


@click.command("score", short_help="Score a layout that was typed in, and show the working.")
@click.argument("files", nargs=-1, required=True)
@click.option("--pad", type=click.Path(dir_okay=False), metavar="FILE", help="A score pad to hold against the table.")
@flags.rules
@flags.options
@flags.as_json
@flags.lang
@flags.jobs
@flags.budget
@click.option("--strict", is_flag=True, help="Also fail if a game is unfinished, or if there is none.")
@click.option("--witness", is_flag=True, help="With --pad: print the order of play that was found, as a log.")
@click.option("--out", type=flags.OUTPUT_FILE, metavar="FILE", help="Write that log to this file.")
def command(
    files: tuple[str, ...],
    pad: str | None,
    rules: Ruleset | None,
    options: dict[str, str],
    as_json: bool,
    lang: str | None,
    jobs: int,
    budget: int,
    strict: bool,
    witness: bool,
    out: Path | None,
) -> None:
    """Work out what a layout is worth, and say if it could not exist.

    In a picture, put a * on the card that was just laid. The exit codes are those of check.

    \b
    Examples:
      cardlaw score table.txt
      cardlaw score --rules topas-expert table.xlsx
      cardlaw score table.txt --pad pad.csv --out game.txt
    """
    sheet = next(records([pad])) if pad else None
    settings = Settings(rules, options, lang, budget, layouts=True, pad=sheet, witness=witness or bool(out))
    sys.exit(
        rule_on(
            files, settings, as_json=as_json, jobs=jobs, strict=strict, witness=out or (BESIDE if witness else None)
        )
    )
