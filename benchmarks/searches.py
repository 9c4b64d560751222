"""How the two searches fare: for a shuffle that fits a log, and for an order of play that fits a pad."""

from __future__ import annotations

import sys
import time

import inputs

import cardlaw
from cardlaw.model.budget import Budget
from cardlaw.model.events import SCORES, TOTAL
from cardlaw.notation import files
from cardlaw.notation.text import writing
from cardlaw.players.greedy import greedily
from cardlaw.players.playthrough import play
from cardlaw.referee.logs import follow_log
from cardlaw.referee.read_record import Settings, open_record
from cardlaw.referee.report import Report
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.shipped import shipped_names
from cardlaw.unseen.search import Search


def shares_without_solver(games: int) -> dict[str, float]:
    shares = {}
    for name in shipped_names():
        quick = 0
        for record in files.file_records(str(inputs.simulated(name, games))):
            rules, log, _ = open_record(record, Settings())
            search = Search(Budget())
            run = follow_log(Report(rules, log, "en"), search)
            if run.tally.slips:
                sys.exit(f"game {record.index} of {name} was found illegal")
            quick += not (search.answers.solved or run.tally.unsure)
        shares[name] = 100 * quick / games
    return shares


def pad_times(games: int) -> list[float]:
    """Four greedy players lay 28 cards; then only their table and their pad are given."""
    rules, times = cardlaw.load("topas"), []
    for seed in range(games):
        game = play(rules, 4, seed, greedily)
        table = "\n".join(writing.picture(Lexicon(rules), game.position.cards.grid))
        numbers = [str(said.args[0]) for _, _, said in game.events if said.kind in (SCORES, TOTAL)]
        rows = [",,".join(game.players), *(",".join(numbers[start : start + 8]) for start in range(0, len(numbers), 8))]
        start = time.process_time()
        [verdict] = cardlaw.score(table.encode(), pad="\n".join(rows).encode(), rules=rules)
        times.append(time.process_time() - start)
        if verdict.verdict != "legal":
            sys.exit(f"the pad of game {seed} was found {verdict.verdict}")
    return times
