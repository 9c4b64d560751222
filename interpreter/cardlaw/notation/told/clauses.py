"""Cuts a line's mentions into clauses, and finds the subject of each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardlaw.model.events import NOBODY
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.language import Order
from cardlaw.notation.told.mentions import HELPING, LATER, THINGS, Label, Link, Mention, Role, having

# From the weakest to the strongest.
BREAKS = (
    *(
        Role.DASH,
        Role.COMMA,
        Role.PLUS,
        Role.MINUS,
        Role.AND,
        Role.THAT,
        Role.RELATIVE,
        Role.BECAUSE,
        Role.WITHOUT,
        Role.BUT,
    ),
    *(Role.THEN, Role.STOP),
)
SUBJECTS = (Role.PLAYER, Role.EVERYONE, Role.OTHERS, Role.I, Role.YOU, Role.PERSON, Role.SHE)
_IN_A_LIST = (Role.DASH, Role.COMMA, Role.PLUS, Role.MINUS, Role.AND)
_CARDS = (Role.CARD, Role.NUMBER, Role.VALUE)
_QUOTES = ('"', "”", "“")
_ON_A_GRID = (Role.HALF, Role.CELL, Role.DIRECTION)
_WITH_AN_OBJECT = ("steal", "attack", "block", "give", "tell", "ask", "sleep", "take", "beat")


@dataclass(slots=True, eq=False)
class Line:
    """What someone wrote on one line of the file."""

    number: int
    text: str
    before: str = ""  # the timestamp and the name, as they were typed
    speaker: int = NOBODY
    is_note: bool = False  # it begins with a name and a colon, and is no chat message
    hedges: tuple[int, ...] = ()  # where words such as "tried" begin
    throughouts: tuple[int, ...] = ()  # where words such as "all along" begin
    despites: tuple[int, ...] = ()  # where words such as "although" begin
    labels: tuple[Label, ...] = ()
    telling: tuple[Mention, ...] = ()  # filler that a house rule may turn on


@dataclass(slots=True, eq=False)
class Sentence:
    line: Line
    clauses: list[Clause] = field(default_factory=list)
    is_question: bool = False
    end: int = 0

    @property
    def telling(self) -> list[Mention]:
        return [each for each in self.line.telling if self.clauses[0].start <= each.start < self.end]

    def has(self, *roles: Role) -> bool:
        return any(clause.has(*roles) for clause in self.clauses)


@dataclass(slots=True, eq=False)
class Clause:
    sentence: Sentence
    opener: Role
    mentions: list[Mention] = field(default_factory=list)  # all but the subjects
    subjects: list[Mention] = field(default_factory=list)
    start: int = 0
    end: int = 0

    @property
    def line(self) -> Line:
        return self.sentence.line

    @property
    def is_throughout(self) -> bool:
        return any(self.start <= start < self.end for start in self.line.throughouts)

    @property
    def is_despite(self) -> bool:
        """Whether it, or the clause just before it, is set against what went before."""
        before = [each for each in self.sentence.clauses if each.end <= self.start and not each.things][-1:]
        return any(min(each.start for each in (self, *before)) <= start < self.end for start in self.line.despites)

    @property
    def text(self) -> str:
        return self.line.text[self.start : self.end]

    @property
    def labels(self) -> list[Label]:
        return [label for label in self.line.labels if self.start <= label.start < self.end]

    def has(self, *roles: Role) -> bool:
        return any(mention.role in roles for mention in self.mentions)

    def means(self, *verbs: str) -> bool:
        return any(mention.means(*verbs) for mention in self.mentions)

    def only_means(self, *verbs: str) -> bool:
        return self.means(*verbs) and all(verb.means(*verbs) for verb in self.verbs)

    @property
    def things(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.role in THINGS]

    @property
    def verbs(self) -> list[Mention]:
        """All but those that only help."""
        return [each for each in having(self.mentions, Role.VERB) if each.verbs[0] not in HELPING]


class Cutter:
    def __init__(self, glossary: Glossary, line: Line) -> None:
        self.glossary = glossary
        self.order = glossary.language.order
        self.with_object = {*_WITH_AN_OBJECT, *glossary.verbs_with_a_player}
        self.sentences = [Sentence(line)]
        self.clause = Clause(self.sentences[0], Role.STOP)

    def cut(self, mentions: Sequence[Mention]) -> list[Clause]:
        for at, mention in enumerate(mentions):
            ahead = mentions[at + 1 : at + 5]
            if mention.role in BREAKS or mention.role == Role.WHICH:
                self._break(mention, mentions[at - 1] if at else mention, ahead)
            elif mention.role == Role.AFTER:
                is_first = not (self.clause.mentions or self.clause.subjects or self.sentences[-1].clauses)
                if not is_first and ahead and ahead[0].role in (*SUBJECTS, Role.VERB):
                    self.clause.mentions.append(replace(mention, role=Role.UNSURE))
            elif mention.role in SUBJECTS:
                self._person(mention, ahead)
            else:
                self.clause.mentions.append(mention)
        self._open(Role.STOP, len(self.sentences[0].line.text), len(self.sentences[0].line.text))
        for sentence in self.sentences:
            sentence.clauses = _with_shared_subjects(sentence.clauses)
        return [clause for sentence in self.sentences for clause in sentence.clauses]

    def _open(self, opener: Role, end: int, start: int) -> None:
        clause = self.clause
        if clause.mentions or clause.subjects:
            clause.end = end
            clause.sentence.clauses.append(clause)
        elif opener != Role.STOP:
            opener, start = max(opener, clause.opener, key=BREAKS.index), clause.start
        if opener == Role.STOP and self.sentences[-1].clauses:
            self.sentences[-1].end = end
            self.sentences.append(Sentence(clause.line))
        self.clause = Clause(self.sentences[-1], opener, start=start)

    def _break(self, mention: Mention, before: Mention, ahead: Sequence[Mention]) -> None:
        role, clause = mention.role, self.clause
        following = next((each for each in ahead if each.role not in _IN_A_LIST), None)
        if role == Role.WHICH or (role == Role.THAT and before.role == Role.PLAYER and before.link):
            role = Role.RELATIVE
        elif (
            role == Role.THAT and before.role != Role.REPORT and (not following or following.role in (*THINGS, *BREAKS))
        ):
            return  # "that knight"
        is_inside = self.order == Order.VERB_SECOND and before.role == Role.VERB and not clause.things
        if role == Role.BUT and is_inside and following and following.role in THINGS:
            clause.opener = role  # "hat aber noch den Buben"
            return
        if role in _IN_A_LIST and self._is_next_pair(ahead):
            self._open(role, mention.start, mention.start)
            self.clause.mentions += clause.verbs
            return
        if role == Role.COMMA and following and self._awaits(mention, following):
            return
        if role in _IN_A_LIST and following and self._goes_on(following, ahead[ahead.index(following) + 1 :]):
            return
        if role == Role.THEN and following and (clause.mentions or clause.subjects) and not clause.things:
            is_unfinished = not clause.verbs and not clause.has(Role.NOT, Role.TURN, Role.UNKNOWN, Role.TALK)
            if following.role in THINGS or (is_unfinished and following.role not in SUBJECTS):
                return
        if role == Role.STOP and self.glossary.takes_up and clause.line.text.startswith(_QUOTES, mention.end):
            role = Role.COMMA  # it ends only what a player said
        if role == Role.STOP and mention.meaning == "?":
            clause.sentence.is_question |= bool(clause.sentence.clauses or clause.mentions or clause.subjects)
        self._open(role, mention.start, mention.end if role in (Role.STOP, Role.COMMA, Role.DASH) else mention.start)
        if role == Role.WITHOUT:
            self.clause.mentions.append(replace(mention, role=Role.NOT))

    def _is_next_pair(self, ahead: Sequence[Mention]) -> bool:
        """In "beat the 7 with the 9 and the 8 with the 10", the verb tells of two moves."""
        told = [each for each in self.clause.mentions if each.role in THINGS or each.role == Role.IT]
        pair = [each for each in ahead if each.role not in _IN_A_LIST][:2]
        if not self.glossary.takes_up or len(told) != 2 or len(pair) != 2 or not self.clause.verbs:
            return False
        is_alike = all(one.link == other.link and other.role in THINGS for one, other in zip(told, pair, strict=True))
        return is_alike and told[0].link != told[1].link and told[1] is self.clause.mentions[-1]

    def _awaits(self, comma: Mention, following: Mention) -> bool:
        """Whether a clause is unfinished at a comma or colon: "winner: Dana", "hat versucht, sie zu stehlen"."""
        clause = self.clause
        if comma.meaning == ":" and following.role == Role.PLAYER and not clause.subjects:
            return len(clause.mentions) == 1 and clause.mentions[0].verbs in (("win",), ("deal",))
        if comma.meaning == ":" and not clause.things and any(each.end == comma.start for each in clause.line.labels):
            return True  # "Trumps: hearts"
        lacks_its_card = not clause.things and not clause.has(Role.IT, Role.NOT) and following.role in _CARDS
        if self.glossary.takes_up and lacks_its_card and clause.subjects and clause.means("have", "play"):
            return True  # "played low, the 5"
        is_open = bool(clause.subjects) and not (clause.verbs or clause.things)
        is_hedged = any(clause.start <= start < comma.start for start in clause.line.hedges)
        return self.order == Order.VERB_SECOND and is_open and is_hedged and following.role != Role.PLAYER

    def _goes_on(self, following: Mention, after: Sequence[Mention]) -> bool:
        """Whether what follows a comma or an "and" is the next item of a list."""
        clause = self.clause
        last = clause.mentions[-1] if clause.mentions else following
        if last is following or (clause.subjects and clause.subjects[-1].start > last.start):
            return False
        has_own_verb = bool(after and after[0].verbs) and not (after[0].is_particle or after[0].link)
        if clause.verbs and has_own_verb and self.order == Order.VERB_SECOND:
            return False
        if last.role in _ON_A_GRID:
            return following.role in _ON_A_GRID
        if last.role in (Role.COUNT, Role.SOME_CARD):
            return following.role == Role.CARD and following.cards[0] not in self.glossary.own_cards
        if last.parts and last.parts[-1].role == following.role == Role.NUMBER:
            return True  # "red at 1 and 3"
        if self.glossary.goes_by_numbers and {last.role, following.role} <= {Role.CARD, Role.NUMBER, Role.VALUE}:
            return True
        if (last.role, following.role) != (Role.CARD, Role.CARD):
            return last.role == following.role == Role.NUMBER and not self.glossary.has_grid
        cards, on_table = {last.cards[0], following.cards[0]}, self.glossary.grammar.on_table
        if clause.means("have") and not clause.verbs and not (after and after[0].verbs):
            return True
        if len({card in on_table for card in cards}) > 1:
            return False
        return cards.isdisjoint(self.glossary.own_cards) or clause.means("discard", "draw")

    def _person(self, mention: Mention, ahead: Sequence[Mention]) -> None:
        clause, following = self.clause, ahead[0] if ahead else Mention(Role.STOP)
        is_before_verb = following.role in (Role.VERB, Role.NOT, Role.REPORT) and not following.is_particle
        if mention.link == Link.POSSESSIVE and (
            following.role == Role.TURN or (is_before_verb and not mention.meaning)
        ):
            mention = replace(mention, link=Link.NONE)  # "Dana's turn", "Dana's got"
        elif mention.link == Link.OF and clause.mentions and clause.mentions[-1].role == Role.TURN:
            mention = replace(mention, link=Link.NONE)
        elif mention.is_particle and clause.verbs and is_before_verb:
            mention = replace(mention, link=Link.NONE)  # "weckt sie auf Paul spielt"
        if mention.link or self._ends_clause(mention, ahead) or self._is_object(mention, following, is_before_verb):
            role = Role.HER if mention.role == Role.SHE else Role.HIM if mention.role == Role.YOU else mention.role
            clause.mentions.append(replace(mention, role=role))
            return
        is_repeated = (
            bool(clause.subjects)
            and mention.role != Role.PLAYER
            and not (clause.things or clause.verbs or clause.has(Role.REPORT))
        )
        if is_repeated or (mention.role == Role.EVERYONE and clause.subjects and not (clause.things or clause.verbs)):
            return  # "אני זרקתי", "Yan and Zara each"
        is_late = self.order == Order.SUBJECT_FIRST or mention.role == Role.I or clause.line.speaker != NOBODY
        is_after_a_move = clause.verbs and clause.things and clause.mentions[-1].meaning != LATER
        if clause.subjects or (is_after_a_move and (is_late or is_before_verb)):
            self._open(Role.COMMA, mention.start, mention.start)
        self.clause.subjects.append(mention)

    def _ends_clause(self, mention: Mention, ahead: Sequence[Mention]) -> bool:
        """In "Sam helps Dad and plays a wand", Dad is not who plays it."""
        clause = self.clause
        is_open = bool(clause.subjects) and not clause.things and not clause.has(Role.REPORT, Role.JUDGE)
        is_last = bool(ahead) and ahead[0].role in (Role.AND, Role.COMMA, Role.THEN, Role.BUT)
        return mention.role == Role.PLAYER and is_open and is_last and bool(ahead[1:]) and ahead[1].role == Role.VERB

    def _is_object(self, mention: Mention, following: Mention, is_before_verb: bool) -> bool:
        clause = self.clause
        if self.order == Order.FREE or mention.role in (Role.I, Role.PERSON):
            return False
        if mention.role == Role.EVERYONE:
            return (
                bool(clause.verbs) and not is_before_verb and (bool(clause.subjects) or self.order != Order.VERB_SECOND)
            )
        if self.order == Order.SUBJECT_FIRST:
            return bool(clause.mentions) and clause.mentions[-1].means(*self.with_object) and not is_before_verb
        first = clause.mentions[0] if clause.mentions else mention
        is_verb_first = first.role == Role.VERB and not first.follows_filler
        has_hidden_subject = is_verb_first and (
            clause.opener in (Role.AND, Role.BUT) or (clause.opener == Role.STOP and clause.line.speaker != NOBODY)
        )
        if not (clause.subjects or has_hidden_subject):
            return False
        is_open = not clause.verbs and clause.has(Role.VERB)  # its verb is still to come
        return is_open or (not is_before_verb and (mention.role == Role.SHE or clause.means(*self.with_object)))


def _with_shared_subjects(clauses: list[Clause]) -> list[Clause]:
    """ "Yan and Zara passed" is one clause."""
    joined: list[Clause] = []
    for clause in clauses:
        run = 0
        while clause.subjects and clause.opener == Role.AND and run < len(joined) and _is_only_a_name(joined[-1 - run]):
            run += 1
            if joined[-run].opener not in (Role.AND, Role.COMMA):
                break
        if run:
            names, joined = joined[-run:], joined[:-run]
            clause.subjects = [subject for each in (*names, clause) for subject in each.subjects]
            clause.mentions = [mention for each in (*names, clause) for mention in each.mentions]
            clause.opener, clause.start = names[0].opener, names[0].start
        joined.append(clause)
    return joined


def _is_only_a_name(clause: Clause) -> bool:
    is_empty = not (clause.things or clause.verbs or clause.has(Role.NOT, Role.TURN, Role.ALSO))
    return bool(clause.subjects) and is_empty and not clause.means("begin")
