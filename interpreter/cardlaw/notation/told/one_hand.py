"""Reads a question about one hand's worth as a layout, with any count that is claimed. It needs no list of players."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlaw.engine.zones import HAND
from cardlaw.model.events import HOLDS, NOBODY, SCORES, TOTAL, Event, Layout, LineReading, Log, Said, ZoneLine
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text import writing
from cardlaw.notation.text.grammar import grammar
from cardlaw.notation.text.header import name_key
from cardlaw.notation.told import cast, opening
from cardlaw.notation.told.clauses import Clause, Cutter, Line
from cardlaw.notation.told.glossary import Glossary, glossary
from cardlaw.notation.told.mentions import Mention, Role, having
from cardlaw.notation.told.questions import typed
from cardlaw.notation.told.scanning import Scanner, split
from cardlaw.notation.told.stand_ins import as_cards, is_unfound
from cardlaw.notation.told.things import Joiner
from cardlaw.ruleset.declaration import spoken
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.ruleset import Ruleset

LONGEST = 600  # characters
_NO_CLAIM = (Role.UNKNOWN, Role.GAME, Role.TOTAL, Role.MODAL, Role.SUPPOSE)
_IDLE = (Role.CARD, Role.VERB, Role.GAME, Role.LINK, Role.ARTICLE, Role.PLAYER, Role.ME, Role.HER, Role.COMMA, Role.AND)


def read_one_hand(record: Record, header: Header, rules: Ruleset, lang: str | None) -> Log | None:
    """None if the words tell of anything more, such as a move or a second hand."""
    if not rules.declared.layout.zone or rules.declared.layout.points is None or len(record.text) > LONGEST:
        return None
    lines = record.text.split("\n")
    own = opening.own_language(lines, header).code
    words = glossary(grammar(rules.declared, own))
    players = tuple(str(seat + 1) for seat in range(rules.players[-1]))
    log = Log(players, [], 0, None, (), own, False, lines, record.first_line, record.file_lines)
    log.layout = layout = Layout(record.first_line + header.body)
    lexicon = Lexicon(rules, lang or own, players)
    for clause in _clauses(record, header, words):
        read_as = []
        if (claimed := _claimed(clause, words)) is not None:
            if not (clause.sentence.is_question or clause.has(Role.NOT)):
                log.events.append(Event(clause.line.number, 0, Said(SCORES, SCORES, (claimed,))))
                read_as = [writing.line(lexicon, NOBODY, [log.events[-1].said])]
        elif clause.things and not (clause.sentence.is_question and not clause.has(Role.CARD, Role.NUMBER, Role.SCORE)):
            clause.mentions = as_cards(as_cards(clause.mentions, words, HOLDS), words, rules.declared.layout.zone)
            clause.mentions = [
                each for each in clause.mentions if (each.role, each.number) != (Role.COUNT, len(clause.things) - 1)
            ]
            zone = _zone(clause, words)
            before = next((each for each in layout.zones if each.zone == zone), None)
            if zone is None or (before and not _goes_on(clause, before)):
                return None
            seat = 0 if rules.declared.zones[zone].store.owned else NOBODY
            taken = [card for line in layout.zones for card in line.cards]
            if (cards := with_stand_ins([each.cards[0] for each in clause.things], taken, words)) is None:
                return None
            whole = ZoneLine(clause.line.number, zone, seat, (*(before.cards if before else ()), *cards))
            layout.zones[:] = [*(each for each in layout.zones if each is not before), whole]
            label = spoken(rules.declared.zones[zone].say, lexicon.lang)[0]
            read_as = [f"{writing.heading('position', lexicon.lang)}: {label}: {lexicon.cards(cards)}"]
        elif clause.has(Role.NOT) or not _only_describes(clause, []):
            return None
        log.readings.append(LineReading(clause.line.number, clause.text.strip(" ,;:-"), read_as))
    return log if any(len(each.cards) > 1 for each in layout.zones) else None


def _clauses(record: Record, header: Header, words: Glossary) -> Iterator[Clause]:
    names = header.players or cast.names(split(opening.without_title(record.text, words)[0], words.language), words)
    scanner = Scanner(words, {name_key(name): seat for seat, name in enumerate(names)})
    has_title = False
    for number, text in enumerate(record.text.split("\n")[header.body :], record.first_line + header.body):
        line = Line(number, text)
        if not has_title:
            text, has_title = opening.without_title(text, words, is_named="game" in header.lines)
        yield from Cutter(words, line).cut(Joiner(words).things(scanner.scan(text)))


def _goes_on(clause: Clause, before: ZoneLine) -> bool:
    """ "…and her bottom row was…" tells the rest of the same cards. A second hand is another player's."""
    is_nameless = not (clause.subjects or clause.has(Role.PLAYER) or any(each.seats for each in clause.things))
    is_joined = clause.opener in (Role.AND, Role.COMMA)
    return before.zone != HAND and is_nameless and is_joined and len(clause.things) == len(before.cards)


def _claimed(clause: Clause, words: Glossary) -> int | None:
    """The number in "I counted 12" and "that is 7 deadwood"."""
    things = [_as_a_number(each, words) for each in clause.things if each.role != Role.SOME_CARD]
    if len(things) != 1 or things[0].role not in (Role.NUMBER, Role.SCORE) or things[0].has_article:
        return None
    counting = ("be", "have", "count", "score", "make", "get", "call", "worth")
    is_counted = all(verb.means(*counting) for verb in having(clause.mentions, Role.VERB))
    return things[0].number if is_counted and things[0].meaning != TOTAL and not clause.has(*_NO_CLAIM) else None


def _as_a_number(thing: Mention, words: Glossary) -> Mention:
    """In play, "make it 20" may be a claim of the game's own. Of one hand it can only be its worth."""
    said = words.claim_in(thing)
    if said and [blank.type.kind for blank in words.declared.claims[said.name].blanks] == ["number"]:
        return Mention(Role.NUMBER, thing.start, thing.end, number=said.args[0])
    return thing


def with_stand_ins(cards: list[int], taken: list[object], words: Glossary) -> tuple[int, ...] | None:
    """With any card of its value for "a five"."""
    kinds, found = words.declared.deck.kinds, list[int]()
    for card in cards:
        fitting = [
            at for at, kind in enumerate(kinds) if is_unfound(card) and words.values[~card] in kind.attributes.items()
        ]
        free = [each for each in fitting if each not in (*cards, *taken, *found)] if fitting else [card]
        if not free:
            return None
        found.append(free[0])
    return tuple(found)


def _zone(clause: Clause, words: Glossary) -> str | None:
    """The one that a clause names, or else the hand if someone has the cards."""
    own, counted = words.language, re.findall(r"[\w-]+", str(words.declared.document["layout"].get("when")))
    usual = words.declared.layout.zone
    zones = {name: zone for name, zone in words.declared.zones.items() if name == usual or name in counted}
    labels = {own.tokens(word): name for name, zone in zones.items() for word in spoken(zone.say, own.code)}
    naming = [each for each in clause.mentions if own.tokens(typed(clause, each)) in labels]
    named = {labels[own.tokens(typed(clause, each))] for each in naming}
    is_clear = all(each.role in _IDLE or each in naming for each in clause.mentions) and _only_describes(clause, naming)
    if not is_clear or len(named) > 1 or any(each.role != Role.CARD or len(each.cards) != 1 for each in clause.things):
        return None
    is_held = clause.means("have") or len(clause.things) > 2 or HAND in own.tokens(clause.text)
    return named.pop() if named else usual if is_held else None


def _only_describes(clause: Clause, naming: list[Mention]) -> bool:
    verbs = ["have", "be", "worth"]
    if not clause.things:
        verbs += ["count", "score", "get"] if clause.sentence.is_question or clause.has(Role.GAME) else []
        verbs += ["play"] if clause.has(Role.GAME) else []
    return all(each in naming or each.means(*verbs) for each in having(clause.mentions, Role.VERB))
