"""All that is allowed for because a log begins at a position, in the order in which it is done.

A log is run once for each case of what its position leaves open, and again in trials.
"""

from __future__ import annotations

from collections.abc import Collection

from cardlaw.model.events import Layout
from cardlaw.model.speech import say
from cardlaw.referee.benefit_of_doubt import note_larger_hands, note_what_came_before
from cardlaw.referee.hand_sizes import scores_count_made_up_hands
from cardlaw.referee.mid_deal import allow_for_place
from cardlaw.referee.open_endings import count_from_nought
from cardlaw.referee.over_already import Over, allow_for_ending, over_already
from cardlaw.referee.report import Report
from cardlaw.referee.run import Run
from cardlaw.unseen.search import Search


def before_any_run(report: Report, layout: Layout, search: Search) -> None:
    if report.rules.declared.zones_read_by_own:
        from cardlaw.referee.kept_discards import keep_discards

        keep_discards(report, layout, search)
    if report.log.dealer is not None:
        from cardlaw.referee.told_dealer import take_dealer

        take_dealer(report, report.log.layout or layout, report.log.dealer, search)


def at_the_start(run: Run, layout: Layout) -> Over:
    report = run.report
    mover = report.words.player(run.s.flow.turn)
    is_teller = mover.casefold() in say(report.log.lang, "words-for-oneself").split()
    report.note(say(report.lang, "on-trust-self") if is_teller else say(report.lang, "on-trust", player=mover))
    if layout.totals and run.s.rules.declared.flow.keeps_totals:
        report.note(say(report.lang, "totals-on-trust"))
    return over_already(run, layout)


def at_the_end(run: Run) -> None:
    if run.report.stopped_by:
        from cardlaw.referee.next_deal import leave_next_deal_open

        leave_next_deal_open(run)


def after_each_run(run: Run, layout: Layout, over: Over, strays: Collection[int], search: Search) -> None:
    """`strays` are the lines that were not due, before any gap was filled."""
    report = run.report
    if report.supposal:
        from cardlaw.referee.supposed_doubts import allow_for_suppositions

        allow_for_suppositions(run)
    if report.faults and report.rules.declared.has_own_files:
        from cardlaw.referee.mid_effect import allow_for_answers

        allow_for_answers(run, layout, search)
    if report.faults:
        allow_for_place(run, strays)
    allow_for_ending(run, over)
    if scores_count_made_up_hands(run.s):
        report.hangs_on_position = True
        report.note(say(report.lang, "scores-hang"))
    if run.tally.stopped and run.tally.unsure and (layout.totals or report.rules.declared.has_own_files):
        report.hangs_on_position = True  # the moves that were not followed, or the rest of a step, may have scored
    count_from_nought(run)
    if not (report.faults or report.doubts):
        note_larger_hands(report, layout, search)
        note_what_came_before(report, layout, search)


def after_all_runs(run: Run, layout: Layout, search: Search) -> None:
    report = run.report
    if report.rules.declared.has_own_files:
        from cardlaw.referee.latest_play import allow_for_latest_play
        from cardlaw.referee.mid_effect import allow_for_passing_values

        allow_for_latest_play(run, layout, search)
        allow_for_passing_values(run, layout)
    if report.rules.declared.zones_read_by_own or report.faults:
        from cardlaw.referee.unlisted_cards import allow_for_unlisted_cards

        allow_for_unlisted_cards(run, layout, search)
    if report.against_dealer and report.log.dealer is not None:
        from cardlaw.referee.told_dealer import ask_about_dealer

        ask_about_dealer(report, layout, report.log.dealer)
    if not (report.faults or report.doubts or report.log.readings) and _lacks_a_top_card(report, layout):
        from cardlaw.referee.unlisted_cards import note_untold_top_cards

        note_untold_top_cards(report, layout, search)


def _lacks_a_top_card(report: Report, layout: Layout) -> bool:
    listed = {line.zone for line in layout.zones}
    return any(zone.is_never_empty and name not in listed for name, zone in report.rules.declared.zones.items())
