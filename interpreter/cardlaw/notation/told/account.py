"""Reads a log in which some lines are more than plain phrases."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardlaw.model import events, limits
from cardlaw.model.errors import Choice, Doubt, OutOfBudget, Unreadable
from cardlaw.model.events import NOBODY, Layout, Log, Said
from cardlaw.model.speech import listing, say
from cardlaw.notation.record import Header, Record
from cardlaw.notation.text import keywords
from cardlaw.notation.text.grammar import grammar
from cardlaw.notation.text.header import is_blank, labelled, name_key, speakers
from cardlaw.notation.text.layout import labelled_line
from cardlaw.notation.text.log import LogReader
from cardlaw.notation.text.tokens import fold, uncommented, unnumbered, unpointed
from cardlaw.notation.told import chats, opening, work
from cardlaw.notation.told.clauses import Cutter, Line
from cardlaw.notation.told.continuing import MOST_CLAUSES, Told
from cardlaw.notation.told.facts import mark_earlier
from cardlaw.notation.told.glossary import glossary
from cardlaw.notation.told.mentions import DESPITE, EXTRA, HEDGE, TELLING, THROUGHOUT, Mention, Role, having
from cardlaw.notation.told.moods import moods
from cardlaw.notation.told.narration import Narration
from cardlaw.notation.told.passed_over import note_telling_words
from cardlaw.notation.told.questions import Question
from cardlaw.notation.told.refusals import how_to_write
from cardlaw.notation.told.scanning import DECIMAL, Scanner
from cardlaw.notation.told.story import Story, WhatIsDue
from cardlaw.notation.told.supplied import note_stakes
from cardlaw.notation.told.things import Joiner
from cardlaw.ruleset.lexicon import Lexicon
from cardlaw.ruleset.ruleset import Ruleset

_LABEL = re.compile(r"[\s*_]*([^:：\t]{1,60}?)[ *_]*[:：\t][\s:*]*")
_NUMBERED = re.compile(r"\s*(?:[-*•>]\s|\(?[0-9]{1,6}[.):\t])")
_SAYING_NOTHING = (Role.PLAYER, Role.STOP, Role.COMMA, Role.DASH, Role.AND)


class Plain(NamedTuple):
    line: Line
    seat: int
    said: Sequence[Said]


def read_account(
    record: Record, header: Header, rules: Ruleset, lang: str | None, what_is_due: WhatIsDue, plainly: Sequence[Doubt]
) -> Log:
    """`plainly` is what was wrong with it as a plain log. Raises Unreadable with a question for each doubtful part."""
    lines = record.text.split("\n")
    if len(record.text) > limits.ACCOUNT_CHARACTERS:
        last = Doubt(plainly[-1].line, say(lang or header.lang, "long-account", limit=limits.ACCOUNT_CHARACTERS))
        raise Unreadable(*plainly, last)
    own = opening.own_language(lines, header).code
    is_order_loose = not header.players
    header.lang = own
    is_seated = False
    if is_order_loose:
        header = replace(header, lines=dict(header.lines))
        words = glossary(grammar(rules.declared, own))
        if not (is_seated := opening.find_seated(lines, header, words)):
            opening.find_players(lines, header, words)
    plain = LogReader(record, header, rules, own, lang)
    doubts = {doubt.line: doubt for doubt in plainly}
    return _Account(plain, what_is_due, doubts, is_order_loose=is_order_loose, is_seated=is_seated).read()


class _Account:
    def __init__(
        self, plain: LogReader, due: WhatIsDue, plainly: Mapping[int, Doubt], *, is_order_loose: bool, is_seated: bool
    ) -> None:
        self.plain, self.plainly, self.lang = plain, plainly, plain.lang
        self.log, self.start = plain.opened()
        self.doubts = list(plain.doubts)
        self.glossary = glossary(plain.grammar)
        own, players = self.glossary.language, self.log.players
        self.seats = speakers(players, plain.rules)
        if is_seated:
            seats = enumerate(plain.rules.declared.seats)
            self.seats = {name_key(word): seat for seat, words in seats for word in words} | self.seats
        selves = [own.words.get(own.tokens(name), Mention(Role.PLAYER)) for name in players]
        teller = next((seat for seat, each in enumerate(selves) if each.role in (Role.I, Role.ME)), NOBODY)
        if teller != NOBODY and selves[teller].role == Role.ME and own.capitals == "none":
            teller = NOBODY  # without capitals, a name may look like "to me"
        names = {name: seat for name, seat in self.seats.items() if seat != teller or name != name_key(players[seat])}
        if teller == NOBODY:
            teller = self.seats.get(name_key(opening.teller(plain.lines, plain.header, self.glossary) or ""), NOBODY)
        told = (line.rpartition("]")[2] for line in plain.lines[self.start :])
        self.has_cents = self.glossary.has_amounts and any(map(DECIMAL.search, told))
        self.joiner, self.scanner = Joiner(self.glossary, has_cents=self.has_cents), Scanner(self.glossary, names)
        self.story = Story(self.glossary, self.log, Lexicon(plain.rules, self.lang, players), due)
        is_dealer_known = plain.header.dealer is not None
        self.narration = Narration(self.story, teller, is_dealer_known=is_dealer_known, is_order_loose=is_order_loose)
        self.story.has_cents = self.has_cents
        self.sender: Line | None = None  # a message may go on over several lines
        self.has_title = False
        self.line_reached = self.log.first_line

    def read(self) -> Log:
        for index in self.plain.header.titles:
            title = opening.without_title(self.plain.lines[index][: limits.LINE_CHARACTERS], self.glossary)[0]
            mentions = self.joiner.things(self.scanner.scan(title))
            doubt = Doubt(self.log.first_line + index, say(self.lang, "above-the-header"))
            if having(mentions, Role.PLAYER) and having(mentions, Role.CARD, Role.HALF) and doubt not in self.doubts:
                self.doubts.append(doubt)
        try:
            parts = [part for index in range(self.start, len(self.plain.lines)) for part in self._parts(index)]
            at = 0
            while at < len(parts) and len(self.doubts) < limits.FAULTS_IN_A_GAME:
                at += self._step(parts, at)
        except OutOfBudget:
            last = Doubt(self.line_reached, say(self.lang, "laborious-account"))
            raise Unreadable(*self.doubts[: limits.FAULTS_IN_A_GAME - 1], last) from None
        try:
            self.narration.finish()
        except Question as question:
            self._ask(question)
        note_stakes(self.story, self.plain.header.options)
        if not (self.doubts or self.log.events or self.log.layout):
            self.doubts += self._nothing_told() if self.glossary.takes_up else self.plainly.values()
        if self.doubts:
            raise Unreadable(*self.doubts[: limits.FAULTS_IN_A_GAME], readings=self.log.readings)
        return self.log

    def _nothing_told(self) -> list[Doubt]:
        if not self.log.readings:
            return [*self.plainly.values()]
        return [Doubt(self.line_reached, f"{say(self.lang, 'no-move-told')} {how_to_write([], self.story)}")]

    def _step(self, parts: Sequence[Plain | Told], at: int) -> int:
        part, story = parts[at], self.story
        if isinstance(part, Plain):
            story.show(part.line, part.line.before + part.line.text, part.line)
            for said in part.said:
                story.add(part.seat, said, is_plain=part.line.is_note)
            self.narration.leaps.after_plain_line()
            actors = self.narration.actors
            actors.has_topic_moved, actors.onlooker = True, None
            actors.topic, actors.previous = (() if part.seat == NOBODY else (part.seat,)), None
            return 1
        self.line_reached = part[0].line.number
        ahead: list[Told] = []
        for each in parts[at : at + MOST_CLAUSES]:
            if isinstance(each, Plain):
                break
            ahead.append(each)
        try:
            return self.narration.read(ahead)
        except Question as question:
            self._ask(question)
        clauses = part[0].sentence.clauses
        return len(clauses) - clauses.index(part[0])

    def _ask(self, question: Question) -> None:
        """A line that is nearly plain is best explained by what the plain phrases would have there."""
        self.story.has_gaps, self.narration.actors.topic = True, ()
        line, doubt = question.clauses[0].line, question.doubt(self.lang)
        if question.key in ("word-not-known", "not-a-move") and line.number in self.plainly and not doubt.choices:
            doubt = self.plainly[line.number] if self.plain.is_nearly_plain(line.number) else doubt
        if doubt not in self.doubts:
            self.doubts.append(doubt)

    def _parts(self, index: int) -> Iterator[Plain | Told]:
        typed, number = self.plain.lines[index], self.log.first_line + index
        if len(typed) > limits.LINE_CHARACTERS:
            self.doubts.append(Doubt(number, say(self.lang, "long-line", limit=limits.LINE_CHARACTERS)))
            return
        if chat := chats.message(typed, self.glossary.language):
            seats = self._named(chat.sender)
            line = self.sender = Line(number, chat.text, chat.before, seats[0] if len(seats) == 1 else NOBODY)
            seat, said = self.plain.understood(f"{self.log.players[seats[0]]}: {chat.text}" if seats else chat.text)
            said = () if any(each.kind in (events.HOLDS, events.DRAWS) for each in said) else said
        elif is_blank(typed) or self.plain.is_harmless(index):
            return
        else:
            seat, said = self.plain.understood(typed)
            if not said and self._take_position_line(typed, number):
                return
            if not (spoken := self._labelled(typed, number, is_plain=bool(said))):
                return
            line = spoken
        # "2H" is a bid or a card, as the game stands; a plain log has a verb before each card.
        if said and not self.has_cents and not (line.text[:1].isdigit() and said[0].kind == events.MOVE):
            yield Plain(line, seat, said)
        elif line.text:
            yield from self._told(line)

    def _take_position_line(self, typed: str, number: int) -> bool:
        """A ruling may ask for a line such as `trumps: hearts`, and an account has no `position:` to put it under."""
        label, found = labelled(typed)[0], Layout(number)
        is_taken_up = self.glossary.takes_up or self.glossary.cues("begins-at")
        if not (is_taken_up or self.glossary.is_a_variant) or ":" not in typed or name_key(label) in self.seats:
            return False
        with suppress(Unreadable):
            labelled_line(found, self.log, number, self.plain.grammar, self.lang)
        self.story.show(Line(number, typed), typed, number)
        for _, zone, seat, cards in found.zones:
            self.story.lay(zone, seat, cards)
            self.story.zones_told.add(zone)
        for _, variable, seat, value in found.values:
            self.story.set_value(variable, value, seat)
        totals = {} if self.story.moves else found.totals  # later on, they are the totals at that point
        for seat, total in totals.items():
            self.story.set_total(seat, total)
        return bool(found.zones or found.values or totals)

    def _labelled(self, typed: str, number: int, *, is_plain: bool) -> Line | None:
        """The line with its speaker taken off, if it has one."""
        text = unpointed(uncommented(typed))
        text = unnumbered(text) if _NUMBERED.match(text) else text
        label = _LABEL.match(text)
        seats = self._named(label[1]) if label else ()
        if label and len(seats) == 1:
            return Line(number, text[label.end() :], label[0], seats[0], is_note=True)
        if is_plain:
            return Line(number, text, is_note=True)
        if label and seats:
            names = [self.log.players[seat] for seat in seats]
            choices = tuple(Choice(name, f"{name}: {text[label.end() :]}") for name in names)
            message = say(self.lang, "who-is-meant", words=label[1], players=listing(names, self.lang, either=True))
            self.doubts.append(Doubt(number, message, choices))
        elif number in self.plainly and label and self._is_stray(label[1], text):
            self.doubts.append(self.plainly[number])
        else:
            return Line(number, text, speaker=self.sender.speaker if self.sender else NOBODY)
        self.story.has_gaps = True
        return None

    def _is_stray(self, label: str, text: str) -> bool:
        """A heading out of its place, or a name that is no player's."""
        heading = keywords.heading(labelled(text)[0])
        is_name = all(each.role == Role.UNKNOWN for each in self.scanner.scan(label))
        return bool(heading and heading[0] not in ("position", "totals")) or (
            is_name and not opening.without_title(label, self.glossary)[1]
        )

    def _named(self, label: str) -> tuple[int, ...]:
        """The players whom a label can mean: by a name, the beginning of one, or a longer name in a phone."""
        if (seat := self.seats.get(name_key(label))) is not None:
            return (seat,)
        start = fold(label).strip(" .'")
        seats = [seat for name, seat in self.seats.items() if start and name.startswith(start)]
        seats = seats or [
            self.seats[word] for word in start.split()[:1] if word in self.seats and len(start.split()) < 4
        ]
        is_a_name = all(each.role in (Role.PLAYER, Role.UNKNOWN) for each in self.scanner.scan(label)[1:])
        return tuple(dict.fromkeys(seats)) if is_a_name else ()

    def _charge(self, line: Line, mentions: Sequence[Mention]) -> None:
        self.line_reached = line.number
        self.story.budget.spend(
            work.CHARACTER_WORK * len(line.text)
            + (work.MENTION_WORK + work.SAYING_WORK * len(self.joiner.sayings)) * len(mentions)
            + work.PREFIX_WORK * len(self.glossary.language.prefixes) * len(having(mentions, Role.UNKNOWN))
        )

    def _told(self, line: Line) -> Iterator[Told]:
        text = line.text = unpointed(line.text)
        if not self.has_title:
            is_named = "game" in self.plain.header.lines
            text, self.has_title = opening.without_title(text, self.glossary, is_named=is_named)
            text = opening.without_ages(text) if self.has_title else text
        mentions = self.scanner.scan(text)
        self._charge(line, mentions)
        self.story.speaks_of_turns |= self.scanner.speaks_of_turns(text)
        line.labels = tuple(self.scanner.labels(text))
        line.hedges = tuple(each.start for each in mentions if each.meaning == HEDGE)
        line.despites = tuple(each.start for each in mentions if each.meaning == DESPITE)
        line.throughouts = tuple(each.start for each in mentions if each.meaning == THROUGHOUT)
        line.telling = tuple(each for each in mentions if each.meaning in (TELLING, EXTRA))
        if line.is_note and all(each.role in _SAYING_NOTHING for each in mentions):
            mentions = [Mention(Role.UNKNOWN, 0, len(text))]  # "Ben: ?" stands for a move that nobody noted
        self.has_title |= any(each.cards for each in mentions)
        if not any(letter.isalnum() for letter in text) or (self.sender is None and len(mentions) == 1):
            # Nothing but a picture, or one word of small talk, may be a move in disguise.
            is_mute = all(each.role in (Role.FILLER, Role.UNKNOWN) for each in mentions)
            mentions = [replace(each, role=Role.UNKNOWN) for each in mentions] if is_mute else mentions
        mentions = self.joiner.things(mentions)
        self.story.named_anywhere |= dict.fromkeys(card for each in having(mentions, Role.CARD) for card in each.cards)
        clauses = Cutter(self.glossary, line).cut(mentions)
        note_telling_words(self.story, line, clauses)
        for clause in clauses:
            mark_earlier(clause, self.glossary)
        for sentence in dict.fromkeys(clause.sentence for clause in clauses):
            yield from zip(sentence.clauses, moods(sentence), strict=True)
