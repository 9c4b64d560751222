"""What trial games show of the difference between two rulesets, for an author to hold against what was meant."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePath

from cardlaw.engine.legal_moves import Choice
from cardlaw.language.marks import Site, Way
from cardlaw.language.names import key
from cardlaw.model.budget import Budget
from cardlaw.model.errors import OutOfBudget
from cardlaw.model.speech import Key, say
from cardlaw.model.verdict import OptionValue
from cardlaw.notation.text.writing import options_text
from cardlaw.ruleset.declaration import card_name
from cardlaw.ruleset.flow import BESIDE_THE_SCORES
from cardlaw.ruleset.marking import PartName, is_logic, marked, part_of
from cardlaw.ruleset.mentions import bare, texts_in
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sections import entries
from cardlaw.ruleset.statement_lines import lines_of
from cardlaw.workshop.diff import telling
from cardlaw.workshop.diff.contrasts import Aspect, step_name
from cardlaw.workshop.diff.corners import Corner
from cardlaw.workshop.diff.rarities import Rarities
from cardlaw.workshop.diff.search import Search, Trait, shrunk, traits
from cardlaw.workshop.diff.sheet_rows import notes_on_many_deals, sheet_notes
from cardlaw.workshop.diff.steps import Result
from cardlaw.workshop.diff.trial import Finding, Trial, strangers
from cardlaw.workshop.diff.twin import Mirror
from cardlaw.workshop.own_changes import (
    base_option_choices,
    can_be_set,
    extreme_choices,
    near_options,
    own_option_choices,
)
from cardlaw.workshop.ruleset_parts import span

MOST_SHOWN = 16
MOST_MOVES = 12  # in a list of those that one ruleset alone allows
LISTING_WORK = 60_000


@dataclass(frozen=True)
class Evidence:
    """After the moves in `played`, the table is as in `table`. Then `move` is made under each ruleset."""

    differs: list[Aspect]
    title: str
    players: list[str]
    options: dict[str, OptionValue]
    played: list[str]  # under the new rules
    table: list[str]
    move: str
    before: list[str]  # what happens under the old rules
    after: list[str]
    notes: list[str]


@dataclass
class Trials:
    games: int
    summary: str
    evidence: list[Evidence] = field(default_factory=list)
    left_out: int = 0  # further ways of differing that were found
    idle: list[str] = field(default_factory=list)  # changed parts, as "section: name", that made no difference
    unreached: list[str] = field(default_factory=list)  # in words, each line or branch that never ran
    notes: list[str] = field(default_factory=list)  # those three in words, and whatever else was not seen


def trials(old: Ruleset, new: Ruleset, changed: list[PartName], lang: str) -> Trials | None:
    """None if they are not versions of one game, and so cannot play the same cards."""
    if not _are_related(Mirror(old, new)):
        return None
    own = [file for file in new.declared.sources if file not in old.declared.sources]
    rules, sites, hits, _ = marked(new, own, levels=True)
    mirrors = _mirrors(old, rules)
    search = Search(mirrors, hits)
    Rarities(search, rules, sites).run()
    summary = say(lang, "trial-summary", games=search.games, ended=search.ended, moves=search.moves)
    found = Trials(
        search.games,
        summary,
        idle=[*_idle(old, search, sites, [each for each in changed if not _keeps_notes(each, old, new)])],
    )
    shown: set[Trait] = set()
    for finding in search.findings():
        if traits(finding) <= shown:
            continue
        if len(found.evidence) == MOST_SHOWN:
            found.left_out += 1
            continue
        finding = shrunk(finding)
        beside = _at_the_same_table(finding)
        shown.update(traits(finding), *map(traits, beside))
        found.evidence.append(_told(finding, beside, lang))
    found.unreached = [*_unreached(sites, search, lang)]
    found.notes += [*_closing_notes(found, old, new, lang), *notes_on_many_deals(old, new, lang)]
    if found.evidence and (quiet := [each.focus for each in mirrors if each.focus and each.focus not in search.best]):
        found.notes.append(say(lang, "trial-quiet-options", options="; ".join(quiet)))
    return found


def _mirrors(old: Ruleset, new: Ruleset) -> list[Mirror]:
    """The options as they are, each other choice of a new one, and the other choices of those that both have."""
    added = [each for each in own_option_choices(new) if each.keys().isdisjoint({*old.declared.options, *new.options})]
    mirrors = [Mirror(old, new.with_options(each)) for each in [{}, *added]]
    if old.declared.sources[-1] in new.declared.sources[:-1]:
        near = near_options(new.declared)
        for each in base_option_choices(new):
            if can_be_set(old, each):
                focus = options_text(each) if len(each) == 1 and each.keys() <= {*near} else ""
                mirrors.append(Mirror(old.with_options(each), new.with_options(each), focus))
        shared = [each for each in extreme_choices(new) if can_be_set(old, each)]
        mirrors += [Mirror(old.with_options(each), new.with_options(each)) for each in shared]
    return mirrors


def _unreached(sites: list[Site], search: Search, lang: str) -> Iterator[str]:
    """Only the outermost: what lies within them goes without saying."""
    missed = {site for site in sites if site not in search.ran and is_logic(site)}
    for site in sorted(sites, key=lambda site: (site.at.snippet.start, site.at.start, site.way.value)):
        at = site.at.wrong("").mistake
        where = {"file": PurePath(at.file).name, "line": at.line, "text": at.excerpt.strip()}
        if site in missed and not site.within <= missed:
            way = site.way.name.lower() if site.way in (Way.TRUE, Way.FALSE) else "other"
            yield say(lang, f"unreached.{way}", **where)


def _closing_notes(found: Trials, old: Ruleset, new: Ruleset, lang: str) -> Iterator[str]:
    if found.left_out:
        yield say(lang, "trial-left-out", ways=found.left_out)
    if gone := [count for count in old.players if count not in new.players]:
        yield say(lang, "trial-players-gone", players=span(gone), ruleset=old.name)
    yield from found.unreached
    if _deck(old) != _deck(new):
        yield say(lang, "trial-same-deck")
    elif all(each.differs == [Aspect.SAME] for each in found.evidence):
        yield say(lang, "trial-no-difference")
        return
    if found.idle:
        yield say(lang, "trial-idle", parts="; ".join(found.idle))


def _deck(rules: Ruleset) -> dict[str, int]:
    return {card_name(rules.declared.deck, card, "en"): copies for card, copies in enumerate(rules.copies) if copies}


def _are_related(mirror: Mirror) -> bool:
    old, new = mirror.old.declared, mirror.new.declared
    has_base = old.sources[-1] in new.sources or new.sources[-1] in old.sources
    shared = len(old.moves.keys() & new.moves.keys())
    return bool(mirror.back.cards) and (has_base or 2 * shared > max(len(old.moves), len(new.moves)))


def _idle(old: Ruleset, search: Search, sites: list[Site], changed: list[PartName]) -> Iterator[str]:
    """A part that never ran in a step that came out differently. Of one that did, nothing is claimed."""

    def named(part: PartName) -> PartName:
        return PartName(part.section, key(part.name.partition("(")[0].strip()))

    watched = {named(part_of(site)) for site in sites}
    watched |= {PartName("rules", name) for name, rule in old.declared.rules.items() if rule.breakable}
    active = {named(part_of(site)) for site in search.active}
    active |= {PartName("rules", rule) for rule in search.cited if rule}
    active |= {PartName("moves", step_name(finding.offer.either)) for finding in search.best.values()}
    active.add(PartName("scoring", "running"))  # only what a log claims is held to it
    active |= {PartName("scoring", name) for name in BESIDE_THE_SCORES}  # no rules at all
    # A rule that was taken away leaves no mark where its `do` would have run.
    reacting = {key(name) for name, rule in old.declared.document.get("rules", {}).items() if "do" in rule}
    for part in changed:
        is_sure = part.section in ("rules", "moves", "define", "steps", "scoring") and named(part) in watched - active
        # Nor does a definition, where it has been folded into what uses it.
        leaves_no_mark = part.section == "define" or (part.section == "rules" and part.name in reacting)
        if is_sure and not (leaves_no_mark and search.best):
            yield f"{part.section}: {part.name}"


def _keeps_notes(part: PartName, old: Ruleset, new: Ruleset) -> bool:
    """What only sets a new variable, or only serves a position, shows in no step of its own."""
    if not isinstance(section := new.declared.document.get(part.section), dict):  # such as `teams`
        return False
    spec = {bare(name): spec for name, spec in entries(section)}.get(bare(part.name))
    added = new.declared.variables.keys() - old.declared.variables.keys()
    return bare(part.name) == "take-up" or any(line.sets in added for text in texts_in(spec) for line in lines_of(text))


def _at_the_same_table(finding: Finding) -> list[Finding]:
    """Where a move is legal under one ruleset alone, the other moves there of which that is true."""
    found: list[Finding] = []
    if any(each.aspect is Aspect.LEGAL for each in finding.contrasts):
        old, new = finding.results
        assert old and new
        trial = Trial(finding.setting, Budget(LISTING_WORK), new.before, old.before, old.before, finding.history)
        with suppress(OutOfBudget):
            for offer in trial.offers():
                other = trial.tried(offer)
                if any(each.aspect is Aspect.LEGAL for each in other.contrasts):
                    found.append(other)
    # One of each kind comes first, so that none is lost where the list is cut.
    firsts = {other.contrasts: other for other in reversed(found)}
    return sorted(found, key=lambda other: firsts[other.contrasts] is not other)


def _told(finding: Finding, beside: list[Finding], lang: str) -> Evidence:
    mirror, shown = finding.setting.mirror, finding.results.either
    words = telling.lexicon(shown.before, lang)
    differs = [aspect for aspect in Aspect if any(each.aspect is aspect for each in finding.contrasts)]
    at = [each for each in Corner if each in finding.corners and each is not Corner.MORE_PLAYERS]
    before, after = (_outcome(finding, result, lang) for result in finding.results)
    return Evidence(
        differs,
        " ".join([*(say(lang, f"corner.{each}") for each in at), *(say(lang, f"differs.{each}") for each in differs)]),
        [*words.players],
        mirror.new.options,
        [*_played(finding, lang)],
        telling.table_lines(words, shown.before) if finding.history else [],
        telling.step_text(words, shown.before, shown.step),
        before,
        after,
        [
            *([say(lang, "trial-was-set-up")] if finding.is_set_up else []),
            *_stand_ins(finding, lang),
            *sheet_notes(finding.results, lang),
            *_one_sided_moves(beside, lang),
        ],
    )


def _played(finding: Finding, lang: str) -> Iterator[str]:
    s = Trial.begun(finding.setting, Budget()).s
    words = telling.lexicon(s, lang)
    for step in finding.history[len(finding.history) - finding.since if finding.is_set_up else 0 :]:
        if isinstance(step, Choice):
            yield telling.step_text(words, s, step)


def _outcome(finding: Finding, result: Result | None, lang: str) -> list[str]:
    if result:
        return telling.result_lines(telling.lexicon(result.before, lang), result)
    if not finding.setting.is_shared:
        return [say(lang, "trial-no-such-players", players=finding.setting.players)]
    return [say(lang, "trial-no-such-move")]


def _stand_ins(finding: Finding, lang: str) -> Iterator[str]:
    mirror, (old, new) = finding.setting.mirror, finding.results
    if old and new:
        ours, theirs = telling.lexicon(new.before, lang), telling.lexicon(old.before, lang)
        cards = sorted({card for s in (new.before, new.after) if s for card in strangers(mirror, s)})
        if pairs := [f"{ours.card(card)} → {theirs.card(mirror.back.stand_ins[card])}" for card in cards]:
            yield say(lang, "trial-stand-ins", ruleset=mirror.old.name, pairs=", ".join(pairs))


def _one_sided_moves(beside: list[Finding], lang: str) -> Iterator[str]:
    sides = {
        Key("trial-only-new"): [other.results.new for other in beside],
        Key("trial-only-old"): [other.results.old for other in beside],
    }
    for sentence, results in sides.items():
        allowed = [result for result in results if result and result.after]
        moves = [telling.step_text(telling.lexicon(each.before, lang), each.before, each.step) for each in allowed]
        if moves and len(beside) > 1:
            listed = "; ".join(moves[:MOST_MOVES]) + ("; …" if len(moves) > MOST_MOVES else "")
            yield say(lang, sentence, moves=listed)
