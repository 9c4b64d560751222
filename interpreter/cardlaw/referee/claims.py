"""Checks what a log claims: points, totals, winners, and whatever else the ruleset lets it claim."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cardlaw.engine.from_layout import pooled_with
from cardlaw.engine.position import Position
from cardlaw.language.runtime.flow import Block
from cardlaw.model import events
from cardlaw.model.events import Event, Said
from cardlaw.model.speech import Key, say
from cardlaw.model.unknown import Unseen
from cardlaw.referee import explanations
from cardlaw.referee.accounts import Latest
from cardlaw.referee.implied_moves import comes_true
from cardlaw.referee.run import MOST_WAITING, Run
from cardlaw.referee.tally import Slip
from cardlaw.ruleset.declaration import Declaration, PointsRules
from cardlaw.ruleset.shipped import is_reserved, is_shipped


def check_declared(run: Run, event: Event) -> None:
    s, (line, seat, said) = run.s, event
    claim = s.rules.declared.claims[said.name]
    found = s.findings(seat, claim, said.args)
    if found and not run.tally.slips:
        if run.weigh(_index_of(run, line, said.kind), said.args, found):
            run.books.doubtful_claims += (line,)
    elif found:
        # What the table wrote down after a fault may be the director's ruling on it, or its plain consequence.
        run.note_about(line, Key("follows-from-fault"))
    s.interject(claim.effect, seat, said.args)


def _index_of(run: Run, line: int, kind: str) -> int:
    """Of a claim that has been passed; it may have waited for later events."""
    earlier = range(run.index - 1, -1, -1)
    return next(at for at in earlier if run.events[at].line == line and run.events[at].said.kind == kind)


def check_points(run: Run, line: int, seat: int, claimed: int) -> None:
    books, total = run.books, run.running(seat, line)
    if total is None:
        return
    latest = books.latest[seat]
    is_plain = total - claimed == (latest.running or 0)
    if not is_plain and _waits(run, line, seat, events.SCORES, claimed):
        return
    # Points may come after a player's move, and be claimed on a line of their own.
    books.latest[seat] = Latest(latest.line, latest.running, latest.faulty, total, None, True)
    if not is_plain or run.s.rules.declared.points_rules:
        _weigh_points(run, line, seat, (claimed, total), latest)


def _waits(run: Run, line: int, seat: int, kind: events.Kind, claimed: int) -> bool:
    """People write a deal's points beside their own last move, before the others' cards are counted."""
    s, test = run.s, run.s.rules.declared.flow.is_pending
    if s.asked is None or len(run.waiting) >= MOST_WAITING:
        return False
    if not (s.asked.sealed or (test is not None and explanations.holds(s, test, seat))):
        return False
    run.waiting += (Event(line, seat, Said(kind, kind, (claimed,))),)
    return True


def _weigh_points(run: Run, line: int, seat: int, points: tuple[int, int], latest: Latest) -> None:
    """`points` are those claimed, and the true total. They may be counted from earlier on, or be early."""
    books, (claimed, total), before = run.books, points, latest.running or 0
    earlier = latest.unclaimed if line == latest.line and not latest.is_claimed else latest.claimed
    starts = (before, *(each for each in (earlier, latest.after) if each is not None and each != total))
    is_right = (
        total - claimed in starts
        or _is_so(run, run.s.rules.declared.flow.may_claim, seat, claimed, total - before)
        or any(_is_final_score(run, seat, start + claimed, total) for start in (total, *starts))
        or comes_true(run, line, partial(_has_scored, seat, claimed, starts))
    )
    if rules := run.s.rules.declared.points_rules:
        # A claim on a line of its own may be a second one, with nothing more due.
        due = claimed if is_right else total - (before if latest.claimed is None else max(before, latest.claimed))
        is_right = _by_the_rules(run, rules, line, seat, (claimed, due)) or is_right
    if is_right:
        return
    books.accounts[seat] = books.accounts[seat].after_points(claimed - (total - before))
    if _lacks_total(run, seat) and _is_so(run, run.s.rules.declared.flow.needs_totals, seat, claimed, total - before):
        run.cannot_tell(line, Unseen(name="total"))
        run.report.hangs_on_position |= run.explains
    elif not latest.faulty and run.slip(line, "claim"):
        message = say(run.report.lang, "wrong-points", true=total - before, claimed=claimed)
        run.report.fault(line, seat, "claim", message, [latest.line] if latest.line else [])


def _is_so(run: Run, test: Block | None, seat: int, claimed: int, due: int) -> bool:
    return test is not None and explanations.holds(run.s, test, seat, claimed, due)


def _lacks_total(run: Run, seat: int) -> bool:
    layout = run.report.log.layout
    return layout is not None and layout.totals.keys().isdisjoint(pooled_with(run.s, seat))


def _has_scored(seat: int, points: int, starts: tuple[int, ...], s: Position) -> bool:
    return s.running(seat) - points in starts


def _by_the_rules(run: Run, rules: PointsRules, line: int, seat: int, points: tuple[int, int]) -> bool:
    """Let the rules that see a claim act on it. True if they have judged it too."""
    if run.handlers.before_points:
        run.handlers.before_points(run, seat, rules.move, points)
    if run.s.flow.over:
        _reopen(run, rules, seat, points)
    s, books = run.s, run.books
    is_judged = bool(s.evaluate(rules.judges, seat, *points))
    is_broken = run.weigh(_index_of(run, line, events.SCORES), points, s.findings(seat, rules.move, points))
    was_faulty, s.trail.faulty = s.trail.faulty, is_broken
    s.interject(rules.move.effect, seat, points)
    s.trail.faulty = was_faulty
    if is_broken:
        books.lose_track_of(seat)
    books.latest[seat] = replace(books.latest[seat], claimed=run.running(seat))
    return is_judged


def _reopen(run: Run, rules: PointsRules, seat: int, points: tuple[int, int]) -> None:
    """The game goes on if it was ended only by points that the claim forgoes."""
    made, claimed = run.books.made, run.s.copy()
    claimed.interject(rules.move.effect, seat, points)
    forgone = run.s.values[seat] - claimed.values[seat]
    if made is None or forgone <= 0:
        return
    again = made.before.copy()
    again.values[seat] -= forgone
    again.play(made.seat, made.move, made.args, made.faulty)
    if not again.flow.over:
        again.values[seat] += forgone  # the claim's rules are yet to take them away
        again.trail.line = run.s.trail.line
        run.s = again


def check_total(run: Run, line: int, seat: int, claimed: int) -> None:
    books, true = run.books, run.running(seat, line)
    if true is None:
        return
    account = books.accounts[seat]
    if _is_of_later(run, seat, claimed, true) and _waits(run, line, seat, events.TOTAL, claimed):
        return
    if seat in books.unknown_totals:
        _take_on_trust(run, seat, claimed - true - account.carried)
    elif claimed != true or account.carried or account.adrift:
        _weigh_total(run, line, seat, claimed, true)


def _is_of_later(run: Run, seat: int, claimed: int, true: int) -> bool:
    """Whether a total may include points that are still to come. An untold one does if such points are claimed."""
    if seat in run.books.unknown_totals:
        return any(event.seat == seat for event in run.waiting)
    return claimed != true


def _weigh_total(run: Run, line: int, seat: int, claimed: int, true: int) -> None:
    """It may follow from an earlier slip."""
    books, account = run.books, run.books.accounts[seat]
    if _is_final_score(run, seat, claimed - account.carried, true):
        return
    if _is_so(run, run.s.rules.declared.flow.may_total, seat, claimed, true):
        return
    is_wrong = not account.allows(claimed - true)
    if is_wrong and comes_true(run, line, lambda s: s.running(seat) == claimed):
        return
    books.accounts[seat] = account.after_total(claimed - true)
    if is_wrong and run.tally.slips[-1:] != [Slip(line, "claim")] and run.slip(line, "claim"):
        report, so_far = run.report, run.events[: run.index]
        message = say(report.lang, "wrong-total", player=report.words.player(seat), true=true, claimed=claimed)
        earlier = [at for at, speaker, said in so_far if speaker == seat and said.kind == events.TOTAL and at < line]
        report.fault(line, seat, "claim", message, earlier[-1:])


def _is_final_score(run: Run, seat: int, claimed: int, running: int) -> bool:
    """Where the end of the game adds bonuses, the last points and total may be written with them or without."""
    flow = run.s.rules.declared.flow
    if not (run.s.flow.over and flow.keeps_totals and claimed > running):
        return False
    try:
        return bool(claimed == run.s.evaluate(flow.score, seat))
    except Unseen:
        return False


def _take_on_trust(run: Run, seat: int, earlier: int) -> None:
    """The first total that is written tells what the position left out."""
    books, report, sharing = run.books, run.report, pooled_with(run.s, seat)
    books.unknown_totals = tuple(other for other in books.unknown_totals if other not in sharing)
    run.s.values[seat] += earlier
    for each in sharing:
        run.s.trail.set_earlier_total(each, 0)
        latest = books.latest[each]
        books.latest[each] = Latest(latest.line, (latest.running or 0) + earlier, latest.faulty)
    if run.explains:
        report.totals_on_trust[seat] = earlier
        report.note(say(report.lang, "totals-on-trust"))
    if run.explains and earlier < 0:
        report.note(say(report.lang, "total-below-nought", player=report.words.player(seat), total=earlier))


def check_winners(run: Run, line: int, claimed: list[int]) -> None:
    s, report = run.s, run.report
    if report.log.layout and (needed := _needed_for_winner(run, line)):
        unchecked = f"{say(report.lang, 'winner-unchecked', where=report.where(line))} {needed}"
        if not (_is_in_passing(run, line) or _may_be_an_old_log(s.rules.declared)):
            run.doubt(line, unchecked)
        elif run.explains:
            report.note(unchecked)
    elif s.winners() == claimed:
        return
    elif _has_only_hands_to_show(run, claimed):
        run.doubt(line, say(report.lang, "winner-before-scoring"))
    elif run.drift.derailed or _follows_from_slips(run, claimed):
        run.note_about(line, Key("follows-from-fault"))
    elif run.slip(line, "claim"):
        report.fault(line, events.NOBODY, "claim", explanations.wrong_winner(report, s, claimed))


def _has_only_hands_to_show(run: Run, claimed: list[int]) -> bool:
    """The player who is named has gone out, and the log stops before the deal is scored."""
    from cardlaw.referee.open_endings import awaits_a_formality

    s = run.s
    if s.flow.over or run.tally.slips or run.report.log.layout or _may_be_an_old_log(s.rules.declared):
        return False
    hands = [s.cards.equipment.hands[seat] for seat in claimed]
    has_gone_out = any(zones and not any(map(s.cards.size, zones)) for zones in hands)
    return (
        has_gone_out
        and all(said.kind != events.MOVE for _, _, said in run.events[run.index :])
        and awaits_a_formality(run)
    )


def _needed_for_winner(run: Run, line: int) -> str | None:
    from cardlaw.referee.open_endings import needed_for_winner

    return needed_for_winner(run, may_skip_moves=_is_in_passing(run, line))


def _may_be_an_old_log(declared: Declaration) -> bool:
    """In the first release's games and in users' own, such a log has been legal with a note, and stays so."""
    games = [file.name.removesuffix(".yaml") for file in declared.sources if "/" not in file.name and is_shipped(file)]
    return not games or is_reserved(games[0])


def _is_in_passing(run: Run, line: int) -> bool:
    """A sentence such as "and she won" may be about a deal, and is seldom what an account disputes."""
    log = run.report.log
    return any(each.line == log.file_line(line) for each in log.readings)


def _follows_from_slips(run: Run, claimed: list[int]) -> bool:
    """Whether the claimed winners are those of the totals as the table kept them."""
    accounts = run.books.accounts
    if not run.s.rules.declared.flow.keeps_totals:
        return any(account.carried for account in accounts)
    if any(account.adrift for account in accounts):
        return True
    as_written = run.s.copy()
    for seat, account in enumerate(accounts):
        as_written.values[seat] += account.carried
    as_written.flow.over = as_written.has_ended()
    return as_written.winners() == claimed
