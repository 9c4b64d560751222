from __future__ import annotations

import sys
from dataclasses import replace
from typing import Any

import click

from cardlaw.cli.ruling import Asked, records, rule_on, ruling_flags


@click.command("score", short_help="Score a layout that was typed in, and show the working.")
@click.option("--pad", type=click.Path(dir_okay=False), metavar="FILE", help="A score pad to hold against the table.")
@ruling_flags("With --pad: print the order of play that was found, as a log.")
def command(pad: str | None, **given: Any) -> None:
    """Work out what a layout is worth, and say if it could not exist.

    In a picture, put a * on the card that was just laid. The exit codes are those of check.

    \b
    Examples:
      cardlaw score table.txt
      cardlaw score --rules topas-expert table.xlsx
      cardlaw score table.txt --pad pad.csv --out game.txt
    """
    asked = Asked(**given)
    sys.exit(rule_on(asked, replace(asked.settings(), layouts=True, pad=next(records([pad])) if pad else None)))
