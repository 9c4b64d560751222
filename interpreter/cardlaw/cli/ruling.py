"""What `check` and `score` have in common: reading the files, printing the verdicts and the exit code."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardlaw.cli import flags, output
from cardlaw.model.verdict import Verdict, exit_code
from cardlaw.notation import files
from cardlaw.notation.record import Record
from cardlaw.referee import batch
from cardlaw.referee.opening import Settings
from cardlaw.render import styled
from cardlaw.render.ruling import summary_lines, verdict_lines

MANY = 20  # games, after which a terminal shows progress in place of each legal verdict
BESIDE = Path("-")


class Printed(NamedTuple):
    text: str
    outcome: str
    finished: bool
    rules: list[str]
    lang: str
    witness: str | None


def records(names: Iterable[str]) -> Iterator[Record]:
    for name in files.paths(names):
        yield from files.piped_records(sys.stdin.buffer, name) if name == "-" else files.file_records(name)


def _printed(form: str, verdict: Verdict) -> Printed:
    if form == "json":
        text = output.json_line(verdict.to_json())
    else:
        text = (styled.coloured if form == "colour" else styled.plain)(verdict_lines(verdict))
    rules = [fault.rule for fault in verdict.faults if fault.rule]
    return Printed(text, verdict.verdict, verdict.finished, rules, verdict.lang, verdict.witness)


def rule_on(
    names: Iterable[str], settings: Settings, *, as_json: bool, jobs: int, strict: bool, witness: Path | None
) -> int:
    """Print each verdict, and return the exit code."""
    form = "json" if as_json else "colour" if output.has_colour(sys.stdout) else "plain"
    outcomes, rules, languages, unfinished = Counter[str](), Counter[str](), set[str](), 0
    held: list[str] = []
    with ExitStack() as stack:
        witnesses = stack.enter_context(output.writing(witness)) if witness and witness != BESIDE else None
        executor = stack.enter_context(flags.workers(jobs))
        advance = None
        bar = stack.enter_context(ExitStack())
        for done, each in enumerate(batch.results(records(names), settings, partial(_printed, form), executor), 1):
            outcomes[each.outcome] += 1
            unfinished += not each.finished
            languages.add(each.lang)
            if each.rules:
                rules.update(each.rules)
            if advance:
                advance()
            if advance and sys.stdout.isatty() and not as_json:
                held += [each.text] * (each.outcome != "legal")  # printed once the bar is out of the way
            elif witness == BESIDE and not as_json:
                sys.stderr.write(each.text)
                sys.stdout.write(_printable(each.witness))
            else:
                sys.stdout.write(each.text)
            if witnesses and each.witness:
                witnesses.write(each.witness + "\n")
            if done == MANY and sys.stderr.isatty() and not (sys.stdout.isatty() and (as_json or witness == BESIDE)):
                advance = bar.enter_context(output.progress("Checking"))
                for _ in range(done):
                    advance()
        bar.close()
    sys.stdout.writelines(held)
    if outcomes.total() > 1 and not as_json:
        lines = summary_lines(outcomes, rules, languages.pop() if len(languages) == 1 else "en")
        output.show(lines, sys.stderr if witness == BESIDE else None)
    if not outcomes:
        output.complain("No game was found.")
    elif strict and unfinished and exit_code(outcomes) in (0, 3):
        output.complain(f"--strict: {unfinished} of {outcomes.total()} games are not finished.")
    code = exit_code(outcomes)
    return 1 if strict and (unfinished or not outcomes) and code != 2 else code


def _printable(log: str | None) -> str:
    return styled.plain(styled.line(text) for text in log.split("\n")) if log else ""
