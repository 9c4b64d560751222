"""Reads how the table stood: "hearts were trumps", "the top card was a red 5", "Ann was the landlord"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardlaw.engine.zones import HAND
from cardlaw.language.types import Type
from cardlaw.model.events import NOBODY, Said
from cardlaw.model.speech import Key
from cardlaw.notation.told.actors import Actors, Seats, Unclear
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.hand_counts import HandCounts
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.mentions import THINGS, Label, Mention, Role, having
from cardlaw.notation.told.questions import Question, ask_if_faulted, ask_in_any_case, typed
from cardlaw.notation.told.stand_ins import StandIns, as_cards
from cardlaw.notation.told.story import Made, Story

_AROUND_A_FACT = (Role.ALREADY, Role.NOT, Role.HER, Role.HIM, Role.ME, Role.ALSO)


class Facts:
    """A fact is a word under `cues.position`, with a value that its zone or variable can hold."""

    def __init__(self, story: Story, actors: Actors, stand_ins: StandIns, counts: HandCounts) -> None:
        self.story, self.actors, self.stand_ins, self.counts = story, actors, stand_ins, counts
        self.unread: dict[str, Clause] = {}  # where a variable was spoken of and got no value
        self.tricks_told: Clause | None = None
        self.declared = story.glossary.declared

    def read(self, clause: Clause, *, is_denied: bool = False) -> Seats | None:
        """Who the clause is about, or None if it is no such fact."""
        for label in clause.labels:
            rest = [each for each in clause.mentions if not label.start < each.end <= label.end]
            own = [each for each in having(clause.mentions, Role.VERB) if label.start < each.end <= label.end]
            if self._is_used_up(clause, label.names[0], rest, is_denied=is_denied):
                self._begin_with_table(clause)
                self.set(clause, label.names[0], seat := self._owner(clause), value=not is_denied)
                return (seat,)
            has_a_move = any(map(self._is_a_move, own))
            has_a_move = has_a_move and not self._tells_a_state(clause, label.names[0], is_denied=is_denied)
            if label.names[0] not in self.declared.zones and has_a_move and not clause.means("be"):
                continue  # "Anna hat sich Pik gewünscht"
            is_done = _is_personal(clause) and own == having(clause.mentions, Role.VERB)
            if self.story.moves and is_done and has_a_move:
                continue  # "Lily melds 3H 4H 5H"
            is_a_verb = any(
                each.means("have", "be") and label.start < each.end <= label.end for each in clause.mentions
            )
            is_counted = [each.role for each in having(rest, *THINGS)] == [Role.COUNT]
            if label.names[0] in self.story.glossary.own_variables:
                is_a_verb, rest = False, rest[1:] if rest and rest[0].role == Role.IT else rest  # "it was round 3"
            if not _only_describes(clause, rest) or (is_a_verb and not is_counted):
                continue
            if self._is_a_possession(clause, label):
                return self._possession(clause, label.names[0], is_denied=is_denied)
            for name in label.names:
                if is_denied:
                    seats = self._denied(clause, name, rest)
                elif name in self.declared.zones:
                    seats = self._zone(clause, name, having(rest, *THINGS))
                else:
                    is_own = name in self.story.glossary.own_variables
                    seats = self._variable(clause, name, having(rest, *THINGS, *([Role.ORDINAL] if is_own else [])))
                if seats is not None:
                    return seats
        return None

    def _is_used_up(self, clause: Clause, name: str, rest: list[Mention], *, is_denied: bool) -> bool:
        """ "Had already used her pass", of a player's variable that is called "pass". "Used her pass" is the move."""
        own = self.story.glossary.language
        store = self.declared.variables[name].store if name in self.story.glossary.own_variables else None
        is_past = clause.means("have") or clause.has(Role.ALREADY) or is_denied
        if not (store and store.owned and store.type.kind == "truth" and is_past):
            return False
        words = [each for each in rest if each.role not in _AROUND_A_FACT and not each.means("have")]
        is_plain = len(having(rest, Role.NOT)) == is_denied and _is_personal(clause)
        return is_plain and len(words) == 1 and own.has_any(typed(clause, words[0]), own.used)

    def _is_a_possession(self, clause: Clause, label: Label) -> bool:
        glossary, name = self.story.glossary, label.names[0]
        if name not in glossary.own_variables or self.declared.variables[name].store.type.kind != "truth":
            return False
        is_spent = glossary.language.has_any(clause.text, glossary.language.used)
        return clause.means("have") and not is_spent and glossary.language.is_a_noun_at(clause.line.text, label.start)

    def _possession(self, clause: Clause, name: str, *, is_denied: bool) -> Seats:
        """A variable called "pass" is true once that is used, and one called "crown" while it is had."""
        glossary = self.story.glossary
        is_kept = glossary.language.has_any(clause.text, glossary.language.still) and not is_denied
        if not (is_kept and self.declared.variables[name].store.owned and "" in glossary.setters[name].values()):
            raise Question([clause], Key("may-matter"))
        self.set(clause, name, seat := self._owner(clause), value=False)
        return (seat,)

    def _begin_with_table(self, clause: Clause) -> None:
        latest = self.story.latest
        self.story.begin_with_table(but_one=_is_before_the_move(clause) and latest is not None and not latest.cards)

    def _tells_a_state(self, clause: Clause, name: str, *, is_denied: bool) -> bool:
        """ "Had not used her skip" and "had already skipped" tell of no move, though they have the word for one."""
        glossary = self.story.glossary
        is_used = glossary.language.has_any(clause.text, glossary.language.used)
        is_past = clause.has(Role.ALREADY) or glossary.language.has_any(clause.text, glossary.language.pluperfect)
        is_past = is_past or (is_denied and is_used) or (clause.means("have") and (is_denied or is_used))
        return name in glossary.own_variables and is_past

    def _denied(self, clause: Clause, name: str, rest: list[Mention]) -> Seats | None:
        variable, is_of_someone = self.declared.variables.get(name), _is_personal(clause) or clause.has(Role.PLAYER)
        if not variable or variable.store.type.kind != "truth" or (is_of_someone and not variable.store.owned):
            return None
        if having(rest, *THINGS, Role.MODAL) or len(having(rest, Role.NOT)) != 1:
            return None
        is_of_nobody = not clause.subjects and clause.opener == Role.STOP and clause.mentions[0].role == Role.NOT
        owners = (NOBODY,) if not variable.store.owned else self.actors.everyone if is_of_nobody else None
        for seat in owners or (self._owner(clause),):
            self.set(clause, name, seat, value=False)
        return () if owners else (seat,)

    def _take_time(self, clause: Clause) -> None:
        """Take out "in the third round" before the subject, where a variable of one's own is called so."""
        label = next((each for each in clause.labels if each.names[0] in self.story.glossary.own_variables), None)
        if not (label and clause.subjects and label.end <= clause.subjects[0].start):
            return
        before = [each for each in clause.mentions if each.end <= clause.subjects[0].start]
        rest = [each for each in before if not label.start < each.end <= label.end]
        phrase = replace(clause, mentions=before, subjects=[])
        is_bare = all(each.role in (Role.NUMBER, Role.ORDINAL) for each in rest)
        if is_bare and self._variable(phrase, label.names[0], rest) is not None:
            del clause.mentions[: len(before)]

    def note_unread(self, clause: Clause, *, has_moved: bool) -> None:
        for label in clause.labels:
            is_its_verb = has_moved and any(label.start < each.end <= label.end for each in clause.verbs)
            for name in () if is_its_verb else label.names:
                self.unread.setdefault(name, clause)

    def finish(self) -> None:
        """What the rules assume of a variable that nobody told must not stand against words about it."""
        story, layout = self.story, self.story.log.layout
        for name, clause in self.unread.items() if layout else ():
            is_assumed = name in story.glossary.own_variables and self.declared.variables[name].if_untold is not None
            if is_assumed and layout and all(each.variable != name for each in layout.values):
                ask_in_any_case(story, Question([clause], Key("may-matter")))

    def take_settings(self, clause: Clause) -> None:
        """Take out of a clause the sayings that set options or variables."""
        self._take_time(clause)
        self.counts.mark_listed_hand(clause)
        self.counts.mark_only_card(clause)
        for saying in having(clause.mentions, Role.SAYING, Role.MIDGAME):
            if saying.role == Role.MIDGAME and not self.story.moves:
                self.story.position()
            elif "=" in saying.meaning:
                self._note_tricks(clause, saying)
                for name, _, value in (each.partition("=") for each in listed(saying.meaning)):
                    self._setting(clause, name, value)
            elif saying.role == Role.SAYING and saying.meaning != "nothing":
                continue
            clause.mentions[clause.mentions.index(saying)] = replace(saying, role=Role.GAME)

    def _note_tricks(self, clause: Clause, saying: Mention) -> None:
        """Once a player has tricks, the bidding lies before the position, wherever it is told."""
        story, variable = self.story, self.declared.variables.get(saying.meaning.partition("=")[0])
        if variable and variable.store.owned and story.glossary.language.counts_tricks(typed(clause, saying)):
            self.tricks_told = clause
            for made in [] if story.has_played else story.moves[:]:
                story.forget(made)
                self.is_bygone(made.said, made.seat)

    def is_bygone(self, said: Said, seat: int) -> bool:
        """Take a move as how things stood, if it came before the tricks that were counted."""
        story = self.story
        if not self.tricks_told or story.has_played or said.name == story.glossary.cues("tricks").get("move"):
            return False
        variable = self.declared.variables.get(said.name)
        if not (variable and variable.store.owned and len(said.args) == 1):
            raise Question([self.tricks_told], Key("count-not-used"))
        story.set_value(said.name, said.args[0], seat)
        return True

    def _setting(self, clause: Clause, name: str, text: str) -> None:
        story, declared = self.story, self.declared
        if name in declared.options:
            blanks = (blank for made in story.moves for blank in declared.moves[made.said.name].blanks)
            if not (story.glossary.takes_up or all(blank.pick == "exactly" for blank in blanks)):
                raise Question([clause], Key("told-too-late"))
            story.set_option(name, text)
        elif name in declared.variables:
            store = declared.variables[name].store
            value, is_shown = story.glossary.value_of(name, text), declared.variables[name].shown
            if name == self.counts.name:
                self.counts.tell(clause, self._owner(clause), value)
            elif value is False and not (story.glossary.takes_up or story.log.layout or story.moves):
                story.if_taken_up[name] = value
            elif value is True and not story.glossary.takes_up and story.log.layout and story.moves:
                raise Question([clause], Key("tell-it-first"))
            elif store.owned or store.type.kind == "truth" or (story.glossary.takes_up and store.type.kind != "number"):
                self.set(clause, name, self._owner(clause) if store.owned else NOBODY, value)
            elif story.moves and story.glossary.language.speaks_of(clause.text, "tricks"):
                self._number_the_trick(clause, name, value)
            elif not story.moves and (value or (story.log.layout if story.glossary.takes_up else is_shown)):
                story.set_value(name, value)
            elif not story.moves and story.glossary.takes_up:
                story.if_taken_up[name] = value

    def _number_the_trick(self, clause: Clause, name: str, tricks: int) -> None:
        """ "On the tenth trick", after some moves. Any tricks in between were left out."""
        story = self.story
        plays = sum(made.sense is not None and "lead" in made.sense.verbs for made in story.moves)
        told = (story.value(name) or 0) + plays // len(story.log.players)
        if tricks > told + bool(plays):  # where a player sits out, the same cards make one trick more
            ask_if_faulted(story, Question([clause], Key("tricks-left-out")))

    def _is_a_move(self, verb: Mention) -> bool:
        glossary = self.story.glossary
        return any(verb.verbs[0] in each.marks | each.state_verbs for each in glossary.player_moves)

    def _owner(self, clause: Clause) -> int:
        named = having(clause.mentions, Role.PLAYER)
        seats = named[0].seats if named and not clause.subjects else self.actors.of(clause)
        if len(seats) != 1:
            raise Unclear(seats)
        return seats[0]

    def _zone(self, clause: Clause, name: str, things: list[Mention]) -> Seats | None:
        story, is_owned = self.story, self.declared.zones[name].store.owned
        things = as_cards(things, story.glossary, name)
        if not things or any(each.role != Role.CARD or len(each.cards) != 1 for each in things):
            return None
        if not is_owned and _is_personal(clause):
            return None
        cards = self.stand_ins.lying([each.cards[0] for each in things])
        if is_owned and not (story.moves or clause.subjects or clause.has(Role.PLAYER)) and name != HAND:
            story.position()
            story.unowned = name, cards
            story.zones_told.add(name)
            story.seen.update(cards)
            return ()
        seat = self._owner(clause) if is_owned else NOBODY
        if story.moves and story.seen.issuperset(cards):
            story.explain()  # where a card lies that has been told of is for the rules to say
        elif not story.moves or (len(story.moves) == 1 and story.log.layout and name not in story.zones_told):
            story.lay(name, seat, cards)
            story.zones_told.add(name)
        else:
            raise Question([clause], Key("tell-it-first"))
        return (seat,) if is_owned else ()

    def _variable(self, clause: Clause, name: str, things: list[Mention]) -> Seats | None:
        store = self.declared.variables[name].store
        is_of_someone = _is_personal(clause) or clause.has(Role.PLAYER)
        if store.type.kind == "truth" and not things and is_of_someone == store.owned:
            seat = self._owner(clause) if store.owned else NOBODY
            self.set(clause, name, seat, value=True)
            return (seat,) if store.owned else ()
        if store.type.kind == "player":
            if things or not (is_of_someone or name in self.story.glossary.cues("position")):
                return None
            seat = self._owner(clause)
            self.set(clause, name, NOBODY, seat)
            return (seat,)
        values = [value for thing in things if (value := _value(store.type, thing)) is not None]
        if len(things) != 1 or not values or (_is_personal(clause) and clause.means("have") and not store.owned):
            return None
        if store.owned and having(clause.subjects, Role.EVERYONE):
            return None
        seat = self._owner(clause) if store.owned else NOBODY
        self.set(clause, name, seat, values[0])
        return (seat,) if store.owned else ()

    def set(self, clause: Clause, name: str, seat: int, value: Any) -> None:
        """A number changes as play goes on, so one that is told late says nothing of the position."""
        if value and name in self.story.glossary.own_variables:
            self._begin_with_table(clause)
        story, layout = self.story, self.story.log.layout
        told = [each.value for each in (layout.values if layout else ()) if each[1:3] == (name, seat)]
        kind = self.declared.variables[name].store.type.kind
        is_number, is_worked_out = kind == "number", kind == "truth" and layout is None
        if kind == "truth" and value and name in story.glossary.own_variables:
            self._ask_if_it_may_be_the_move(clause, name)
        if is_worked_out and value and name in story.glossary.own_variables:
            before = story.moves[:-1] if clause.has(Role.ALREADY) or _is_before_the_move(clause) else story.moves
            is_worked_out = self._is_set_by(name, before, seat)  # or else nothing that was told bears it out
        if name == self.counts.name and self.counts.has_taken_late(clause, seat, value):
            return
        is_of_another = name == self.counts.name and story.latest is not None and story.latest.seat != seat
        if (
            (is_of_another and value and self.counts.has_taken(seat, value))
            or told == [value]
            or (story.moves and (is_worked_out or value == story.suit))
        ):
            story.explain()
        elif told or (story.moves and (is_number or layout is None or self._may_have_changed(name, clause))):
            raise Question([clause], Key("tell-it-first"))
        else:
            story.set_value(name, value, seat)

    def _may_have_changed(self, name: str, clause: Clause) -> bool:
        if len(self.story.moves) == 1 and _is_before_the_move(clause):
            return False
        glossary = self.story.glossary
        is_set_by_a_step = name in glossary.own_variables and not glossary.setters[name]
        return is_set_by_a_step or self.story.has_named_a_suit or self._is_set_by(name, self.story.moves)

    def _ask_if_it_may_be_the_move(self, clause: Clause, name: str) -> None:
        """ "Ann used her swap" may tell of a swap just then, where "had already used" tells how things stood."""
        own = self.story.glossary.language
        singly = filter(None, map(own.plain, own.tokens(clause.text)))  # a phrase such as "was on" hides its verb
        is_a_state = clause.has(Role.ALREADY) or any(each.means("have", "be") for each in (*clause.mentions, *singly))
        if not is_a_state and self.story.glossary.setters[name] and not self._is_set_by(name, self.story.moves):
            raise Question([clause], Key("now-or-earlier"))

    def _is_set_by(self, name: str, moves: Sequence[Made], seat: int = NOBODY) -> bool:
        setters = self.story.glossary.setters[name]
        made = (each for each in moves if each.said.name in setters)
        return any(seat in (NOBODY, each.seat) or setters[each.said.name] for each in made)


def mark_earlier(clause: Clause, glossary: Glossary) -> None:
    """Of a variable of one's own, "had been warned before" says the same as "already"."""
    own = glossary.language
    is_a_conjunction = clause.subjects and clause.mentions and clause.mentions[0].start < clause.subjects[0].start
    if not is_a_conjunction and any(label.names[0] in glossary.own_variables for label in clause.labels):
        clause.mentions = [
            replace(each, role=Role.ALREADY)
            if each.role in (Role.MODAL, Role.UNSURE) and own.has_any(typed(clause, each), own.earlier)
            else each
            for each in clause.mentions
        ]


def _is_before_the_move(clause: Clause) -> bool:
    """As in "but she had already used her swap"."""
    return (clause.has(Role.ALREADY) or clause.means("have")) and clause.is_despite


def _only_describes(clause: Clause, rest: list[Mention]) -> bool:
    verbs = ("be", "have", "begin", *(() if clause.subjects else ("reveal",)))
    verbs += ("play",) if clause.has(Role.GAME) else ()
    is_clear = not having(rest, Role.UNKNOWN, Role.GAME_WORD, Role.IT)
    return is_clear and not clause.line.is_note and all(each.means(*verbs) for each in having(rest, Role.VERB))


def _is_personal(clause: Clause) -> bool:
    return any(each.role != Role.EVERYONE for each in clause.subjects)


def _value(type: Type, thing: Mention) -> Any:
    if type.kind == "number":
        return thing.number if thing.role in (Role.NUMBER, Role.COUNT, Role.ORDINAL) else None
    return thing.values.get(type.name) if thing.role == Role.VALUE else None
