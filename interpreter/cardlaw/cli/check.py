from __future__ import annotations

import sys
from pathlib import Path

import click

from cardlaw.cli import flags
from cardlaw.cli.ruling import BESIDE, rule_on
from cardlaw.referee.opening import Settings
from cardlaw.ruleset.ruleset import Ruleset


@click.command("check", short_help="Rule on logs, records and score pads.")
@click.argument("files", nargs=-1, required=True)
@flags.rules
@flags.options
@flags.as_json
@flags.lang
@flags.jobs
@flags.budget
@click.option("--strict", is_flag=True, help="Also fail if a game is unfinished, or if there is none.")
@click.option("--witness", is_flag=True, help="Print each legal log again, with a fitting deal filled in.")
@click.option("--out", type=flags.OUTPUT_FILE, metavar="FILE", help="Write the witnesses to this file.")
def command(
    files: tuple[str, ...],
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
    """Say which line of a game broke which rule, why, and what the true score is.

    FILES are logs, records, score pads or folders of them; - is standard input.
    The exit code is 2 if any is unreadable, else 1 if any is illegal, else 3 if any is undetermined, else 0.

    \b
    Examples:
      cardlaw check friday.txt
      cardlaw check --option jester-count=left friday.txt
      cardlaw check --rules topas pad.csv
      cardlaw check --strict --json --jobs 2 logs/
      cardlaw check --witness friday.txt > dealt.txt
    """
    settings = Settings(rules, options, lang, budget, witness=witness or bool(out))
    sys.exit(
        rule_on(
            files, settings, as_json=as_json, jobs=jobs, strict=strict, witness=out or (BESIDE if witness else None)
        )
    )
