"""Rules on a score sheet under the reading that does it most justice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from cardlaw.engine.position import new_position
from cardlaw.language.names import key
from cardlaw.model.errors import Doubt, RuleFailure, Unreadable
from cardlaw.model.events import NOBODY
from cardlaw.model.speech import say
from cardlaw.model.unknown import Unseen
from cardlaw.model.verdict import OptionValue, Verdict
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text.sheet import Sheet, read_sheet
from cardlaw.notation.text.sheet_readings import SheetReading, readings
from cardlaw.notation.text.writing import options_text
from cardlaw.referee.legal_under import UNREADABLE, by_nearness, remedies
from cardlaw.referee.pads.deals import MOST_FAULTS, DealChecker
from cardlaw.referee.pads.findings import claimed_winners, hand_over, report_on
from cardlaw.referee.read_record import Settings
from cardlaw.ruleset.ruleset import Ruleset

ROUND = 5
FEW_VALUES = 20  # of an option, so that each can be tried
MOST_ROWS_RETRIED = 200  # a longer sheet gets no search for other rules


def check_sheet(verdict: Verdict, record: Record, header: Header, rules: Ruleset, settings: Settings) -> None:
    lang, spec = verdict.lang, rules.declared.sheet
    sheet, checked = _first_without_fault(record, _read(record, header, rules, lang), rules, lang)
    ways = readings(sheet)
    name = spec.sized_by if spec else None
    if name and name not in map(key, (*header.options, *settings.options)):
        checked = _with_best_size(record, sheet, ways, checked, name)
    best = _fairest(checked)
    rules = best.report.rules
    verdict.options = rules.options
    reading, report = ways[checked.index(best)], best.report
    is_forced = sum(_weight(each) == _weight(best) for each in checked) == 1
    if reading.note and not (is_forced and reading is ways[0]):
        report.note(say(lang, reading.note))
    if spec is None or spec.require is None:
        report.note(say(lang, "rows-not-checked", name=rules.name))
    if spec is None:
        report.note(say(lang, "end-not-checked"))
    elif not spec.shows_end:
        report.note(say(lang, "end-not-shown", name=rules.name))
    if spec and spec.require is not None and reading.rows and not (report.faults or report.doubts):
        report.note(say(lang, "sheet-checked") if spec.shows_end else say(lang, "rows-checked"))
        if spec.is_varied:
            report.note(say(lang, "extras-not-checked", name=rules.name))
    for head in sheet.unread:
        report.note(say(lang, "column-not-checked", word=head))
    if not reading.rows:
        report.doubt(record.first_line, say(lang, "sheet-empty"))
    verdict.scores = dict(zip(sheet.names, best.written, strict=True))
    verdict.end_unchecked = None if spec and spec.shows_end else True
    verdict.finished, verdict.checked_to = best.s.flow.over, best.checked_to
    verdict.winners = [sheet.names[column] for column in _winners(best)] if best.is_sure else []
    hand_over(verdict, report)
    if report.faults and settings.remedies and len(sheet.rows) <= MOST_ROWS_RETRIED:

        def first_fault(other: Ruleset) -> tuple[int, str] | None:
            again = [_checked(record, sheet, each, other, lang, most=1).report for each in ways]
            if other.declared.sheet is None or any(each.doubts for each in again):
                return UNREADABLE
            if not all(each.faults for each in again):
                return None
            return max((each.faults[0].line, each.faults[0].rule or "") for each in again)

        found = list(remedies(report.words, first_fault, lambda other: other, tries_all=FEW_VALUES))
        found = [each for each in found if name in each[0] or _is_likely(rules, each[0])]
        verdict.legal_under, verdict.remedies = [change for change, _ in found], [sentence for _, sentence in found]


def _first_without_fault(
    record: Record, sheets: list[Sheet], rules: Ruleset, lang: str
) -> tuple[Sheet, list[DealChecker]]:
    """Or else the first, with each of its readings checked."""
    tried = []
    for sheet in sheets:
        tried.append((sheet, [_checked(record, sheet, reading, rules, lang) for reading in readings(sheet)]))
        if not all(each.report.faults for each in tried[-1][1]):
            return tried[-1]
    return tried[0]


def _with_best_size(
    record: Record, sheet: Sheet, ways: Sequence[SheetReading], checked: list[DealChecker], name: str
) -> list[DealChecker]:
    """Nobody is blamed by a size that was only assumed. One that mends just one row may hide a slip, so we ask."""
    usual = min(checked, key=_weight).report
    lang, fewest, best = usual.lang, len(usual.faults), None
    for value in by_nearness(usual.words, name)[:FEW_VALUES] if len(sheet.rows) <= MOST_ROWS_RETRIED else ():
        for reading in ways:
            if fewest:
                tried = _checked(record, sheet, reading, usual.rules.with_options({name: value}), lang, most=fewest)
                if len(tried.report.faults) < fewest and not tried.report.doubts:
                    fewest, best = len(tried.report.faults), value
    if best is None or (fewest and fewest + 1 == len(usual.faults)):
        return checked
    checked = [_checked(record, sheet, each, usual.rules.with_options({name: best}), lang) for each in ways]
    setting = options_text({name: best})
    for each in checked:
        if len(usual.faults) == 1:
            each.report.doubt(usual.faults[0].line, say(lang, "size-asked", name=name, setting=setting))
        else:
            each.report.note(say(lang, "size-from-rows", name=name, setting=setting))
    return checked


def _is_likely(rules: Ruleset, change: Mapping[str, OptionValue]) -> bool:
    """Some bonus or penalty makes almost any row fit, but no table plays one that is neither near nor round."""
    numbers = [(value, rules.values.get(name)) for name, value in change.items()]
    return all(
        value % ROUND == 0 or abs(value - usual) <= max(ROUND, usual // 2)
        for value, usual in numbers
        if isinstance(value, int) and isinstance(usual, int)
    )


def _read(record: Record, header: Header, rules: Ruleset, lang: str) -> list[Sheet]:
    """First for the usual number of players if it can be, since a further column may only number the deals."""
    spec, usual = rules.declared.sheet, rules.declared.usual_players
    sides = rules.fixed(spec.sides) if spec else 0
    if not spec and "sheet" in rules.declared.document:  # a variant that loses the check is written down as before
        sides = len(new_position(rules, rules.players[-1]).teams())
    found: list[Sheet] = []
    counts = {*rules.players, sides} - {0}
    if usual:
        with suppress(Unreadable):
            found.append(read_sheet(record, header, {usual, sides} - {0}, lang))
            # Or that column has points that happen to run 1, 2, 3.
            found.append(read_sheet(record, header, counts & {len(found[0].names) + 1}, lang))
    return found or [read_sheet(record, header, counts, lang)]


def _checked(
    record: Record, sheet: Sheet, reading: SheetReading, rules: Ruleset, lang: str, *, most: int = 0
) -> DealChecker:
    """With `most`, it only counts faults, up to so many."""
    columns = len(sheet.names)
    seats = next((count for count in rules.players if count % columns == 0), rules.players[-1])
    players = tuple(sheet.names[seat % columns] for seat in range(seats))
    checker = DealChecker(report_on(record, rules, players, lang), columns, reading.rows, explains=not most)
    checker.run(most or MOST_FAULTS)
    if sheet.winner_line is not None:
        _check_winner(checker, sheet.winner_line, sheet.names)
    return checker


def _weight(checker: DealChecker) -> tuple[int, int]:
    return len(checker.report.faults), len(checker.report.doubts)


def _fairest(checked: list[DealChecker]) -> DealChecker:
    """The reading with the fewest faults. Where two would blame different rows, neither is guessed at."""
    best = min(checked, key=_weight)
    report = best.report
    blamed = [{fault.line for fault in each.report.faults} for each in checked if _weight(each) == _weight(best)]
    if report.faults and not set.intersection(*blamed):
        raise Unreadable(Doubt(min(set.union(*blamed)), say(report.lang, "points-or-totals")))
    return best


def _winners(checker: DealChecker) -> list[int]:
    """By column."""
    try:
        return sorted({seat % len(checker.true) for seat in checker.s.winners()})
    except (Unseen, RuleFailure) as error:
        checker.report.cannot_tell(checker.report.log.first_line, error)
        return []


def _check_winner(checker: DealChecker, line: int, names: tuple[str, ...]) -> None:
    if checker.spec and not checker.spec.shows_end:
        claimed_winners(checker.report, line, names)  # it must still be readable
        return
    is_open_ended = checker.spec and checker.s.evaluate(checker.spec.open_ended)
    if is_open_ended:
        checker.s.flow.over = True
    report, winners = checker.report, _winners(checker)
    claimed = claimed_winners(report, line, names)
    if claimed == winners or checker.spec is None or report.doubts:
        return
    if is_open_ended and not winners:  # the rules name a winner only by the cards
        report.note(say(report.lang, "end-not-checked"))
        return
    if report.faults:
        report.note(say(report.lang, "follows-from-fault", where=report.where(line)))
        return
    blanks = {
        "true": report.players(winners),
        "claimed": report.players(claimed),
        "scores": checker.standing(checker.true),
    }
    if checker.s.flow.over:
        report.fault(line, NOBODY, "claim", say(report.lang, "wrong-winner", **blanks))
    else:
        report.fault(line, NOBODY, "claim", say(report.lang, "no-winner-yet", **blanks))
