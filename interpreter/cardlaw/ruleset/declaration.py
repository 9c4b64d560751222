"""The parts of a checked ruleset. A `Block` is the number of a compiled function."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

from cardlaw.language.influences import Influences
from cardlaw.language.names import Store
from cardlaw.language.runtime.flow import Block, Request
from cardlaw.language.runtime.program import Function, Program
from cardlaw.language.source import Snippet, SourceFile
from cardlaw.language.types import Type
from cardlaw.model.errors import Mistake
from cardlaw.model.verdict import OptionValue
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain
from cardlaw.ruleset.yaml_reader import Section

Words = Mapping[str, tuple[str, ...]]  # by language; the first of each is the one to write
Wording = Mapping[str, Block]  # a sentence with blanks, by language

T = TypeVar("T")

UNLIMITED = 99  # more copies than any game gets through
COMMON_RULES = ("turn-order", "game-over", "card-unavailable", "claim")
CHOICE_RULE = "choice"  # cited where a blank is none of its choices, and the move has no rule of its own
POINTS_CLAIM = "scores"  # what a rule names as its move, to see the points that a log claims


def spoken(by_language: Mapping[str, T], lang: str) -> T:
    """The entry in `lang`, or else the nearest that there is."""
    return by_language[lang if lang in by_language else "en" if "en" in by_language else next(iter(by_language))]


class OptionSpec(NamedTuple):
    default: OptionValue | None  # None: worked out by `formula` from the number of players
    choices: tuple[OptionValue, ...]  # empty for a number
    least: int
    most: int
    text: Wording
    choice_texts: Mapping[OptionValue, Wording]
    formula: Block | None
    trial: int = 0  # stands in for 0, which is no limit, in games that the program plays
    sensible: Block | None = None  # whether a table might play with these options


class Value(NamedTuple):
    """One value of an attribute, such as the colour red."""

    say: Words
    short: Words
    paint: str | None

    def written(self, lang: str) -> str:
        """As it stands in a log."""
        return (self.short.get(lang) or self.say.get(lang) or self.short.get("en") or self.say["en"])[0]


class Kind(NamedTuple):
    """A kind of card, or one half of such a card."""

    group: str
    attributes: Mapping[str, str | int | bool]
    words: Words
    paint: str | None = None
    halves: tuple[int, ...] = ()


class Group(NamedTuple):
    cards: tuple[int, ...]
    zone: str
    reading: Wording  # how far the list of these cards can be trusted


class Supply(NamedTuple):
    """How many copies of a card there are: functions of the card, or of its two halves."""

    exists: Block | None
    copies: Block | None
    listed: int | None


@dataclass(eq=False)
class Deck:
    """The kinds of card, and how many there are of each."""

    kinds: list[Kind] = field(default_factory=list)  # the cards, and after them the halves
    size: int = 0  # how many of `kinds` are cards
    groups: dict[str, Group] = field(default_factory=dict)
    supplies: list[Supply] = field(default_factory=list)
    values: dict[str, dict[str | int, Value]] = field(default_factory=dict)
    faces: tuple[tuple[int, ...], ...] = ()  # what each kind shows on a grid
    is_by_players: bool = False  # its copies depend on how many play


def card_name(deck: Deck, card: int, lang: str) -> str:
    kind = deck.kinds[card]
    return "-".join(card_name(deck, half, lang) for half in kind.halves) or spoken(kind.words, lang)[0]


class Seen(StrEnum):
    ALL = "all"
    OWNER = "owner"
    OTHERS = "others"
    NOBODY = "nobody"


class ZoneSpec(NamedTuple):
    store: Store
    say: Words
    seen: Seen
    shuffled: bool
    refill: str | None
    grid: bool
    holds: tuple[str, ...]
    in_order: bool
    counted_by: str = ""  # the variable by which a position gives its size
    is_told_by_top: bool = False  # a position may leave out what lies under its top card
    may_be_partial: bool = False  # by another zone's `missing-from`
    lies_on: str = ""  # the zone of the face-down cards that its line in a position begins with
    may_give: tuple[str, ...] = ()  # the variables that its line may give in place of cards
    missing_from: tuple[str, ...] = ()  # the names that leave out its cards
    is_never_empty: bool = False  # in play, so a position that leaves it out has not told it

    @property
    def is_in_rows(self) -> bool:
        """Whether each of its places is a heap of its own, in a picture and in a layout."""
        return self.store.many or (self.store.places > 0 and self.in_order)


class VariableSpec(NamedTuple):
    store: Store
    say: Words
    start: Block | None
    shown: bool  # in pictures; one with no `say` is bookkeeping
    if_untold: Block | None = None  # its value for a player, in a position that leaves it out
    shown_when: Block | None = None  # for a player
    assumed: str | None = None  # its `if-untold`, where that just names a value
    is_dealer: bool = False  # a `dealer:` line above a position speaks of it


class Leeway(NamedTuple):
    """What play may have made of a variable that a position leaves out."""

    is_assumed: bool  # the rules name a value for such a position
    literals: tuple[object, ...]  # all that it is ever set to, if those are written out
    may_fall: bool  # below nought
    is_asked_for: bool = False  # the base assumed it for its own rules, so a house rule is not passed on that alone
    is_passing: bool = False  # whatever changes it puts it back before the turn is over
    as_shown: Block | None = None  # for a player: its value where the position settles that, and otherwise itself


class Pick(StrEnum):
    """How a blank is filled, by the names in grammar.lark."""

    ONE = "one"
    SOME = "some"
    EXACTLY = "exactly"
    RANDOM = "random"
    PLACE = "place"
    NUMBER = "number"


class Blank(NamedTuple):
    """A part of a move that the player fills in."""

    name: str
    type: Type
    pick: Pick
    source: Block  # gives a zone, a list, a grid, or the least and the most of a number
    from_zone: bool
    values: tuple[str | int, ...]  # all that can be written there, if that is a fixed list
    how_many: Block | None = None  # for `3 of hand`, 3
    allows: Block | None = None  # for `one of hand where ...`, whether a card passes
    size: int | None = None  # `how_many`, where it is a plain number


@dataclass(frozen=True, slots=True, eq=False)
class Sifting:
    """A move's checks once more, arranged to find all its legal fillings in a game with every card known."""

    gate: Block | None  # for a player: whether the conditions that read no blank hold
    sieves: tuple[Block | None, ...]  # by blank; for the player, the earlier blanks and some values: those that pass
    is_sure: bool  # what passes need not be played to see if a card is missing
    is_plain: bool  # it has one blank, whose values are just those of its `ways` or its zone
    is_decided: bool  # chance never fills a blank in, and its player always sees the cards to choose from


@dataclass(frozen=True, slots=True)
class Move:
    """Its blocks take the position, the player and the blanks. `check` and `effect` take those as one tuple."""

    name: str
    blanks: tuple[Blank, ...]
    say: Mapping[str, tuple[Snippet, ...]]
    tags: tuple[str, ...]
    by_nobody: bool
    listed: bool
    check: Block
    effect: Block
    confirm: Block  # makes sure that the cards which it names are where they are chosen from
    working: Wording
    lights: Block | None
    implied: Block | None
    notes: tuple[Remark, ...] = ()  # on what its rules are about to do unasked
    fused: Block | None = None  # `check`, `effect` and the next turn in one: see `backend.fusing`
    under: str | None = None  # the rule to cite when nothing asks for it
    listed_when: Block | None = None  # for a player, if it is listed only at times
    ways: Block | None = None  # the values to list for its one blank
    has_some_ways: bool = False  # those are only some of the numbers that can be filled in
    sifting: Sifting | None = None  # without it, each candidate is played
    sensible: Block | None = None  # whether a made-up player would think of it
    is_a_draw: bool = False  # a line with `draws` may stand for it
    take_up: Block | None = None  # for a position whose first move it is; it takes no blanks
    charges: Mapping[str, Charge] = field(default_factory=dict)  # by rule

    @property
    def turns_up(self) -> bool:
        """Whether it names a card that chance brings."""
        return any(blank.pick is Pick.RANDOM for blank in self.blanks)


class Charge(NamedTuple):
    """A rule's penalty as it bears on one move. Its blocks take what the move's own do."""

    when: Block
    do: Block | None
    says: Wording


class Penalty(NamedTuple):
    """What a breach of a rule costs. `settled` and `ruling` are asked when the log has ended."""

    text: Wording
    settled: Block
    ruling: Wording


class Rule(NamedTuple):
    text: Wording
    file: str
    breakable: bool
    penalty: Penalty | None = None
    yields_to: tuple[str, ...] | None = None  # the house rules, if a variant changes its logic and not its text


class Check(NamedTuple):
    """One `require`. Its message takes the position, the player and blanks of its move, and its `for` item."""

    rule: str
    message: Wording
    variables: frozenset[str]  # those that it reads
    blank: int | None = None  # if it is no `require`, but holds this blank to its choices
    is_own: bool = False  # a user wrote it, or their text makes it read a variable or a zone


class PointsRules(NamedTuple):
    """The rules that see a `scores` claim. Its blanks are the points claimed and those due."""

    move: Move
    judges: Block  # whether one of them takes the place of the plain comparison


class Invariant(NamedTuple):
    """Something that must hold after every move of a legal game."""

    holds: Block
    broken: Mistake


class Remark(NamedTuple):
    when: Block
    text: Wording
    asks: bool = False  # an account that ends so is not passed


@dataclass(frozen=True, slots=True, eq=False)
class FlowSpec:
    """The blocks that run a game from its set-up to its winners."""

    set_up: Block
    take_up: Block
    next_turn: Block  # ends the game if it is over, and otherwise runs `turn` for the next player
    turn_cost: int
    ends: Block
    score: Block
    running: Block
    prospects: Block | None  # only a searching player asks
    winners: Block
    teams: Block | None
    is_pooled: bool  # a player's score is their team's
    branches: bool  # on facts about hidden cards
    keeps_totals: bool  # scores are added up move by move, so a position does not show them
    supposes: bool = False  # values for what a position leaves out
    is_one_deal: Block | None = None  # so that nobody has scored before a position
    is_pending: Block | None = None  # a player's points for the deal are yet to be counted
    # These are asked of a player, the number that they claim, and the other number that is due.
    may_claim: Block | None = None
    may_total: Block | None = None
    needs_totals: Block | None = None


class LayoutSpec(NamedTuple):
    zone: str | None
    check: Block
    shows: Block | None
    points: Block | None
    working: Wording
    remark: Wording
    winners: Block | None
    do: Block | None  # scores the cards as they lie, for every player
    caption: Wording  # what the players keep in their heads during play, such as a count
    fill_in: Block | None = None  # adds the cards that go without saying
    asking: frozenset[str] = frozenset()  # the rules whose breach means that the position was mistyped
    leaves_out: tuple[str, ...] = ()  # the house rules that score, and that `points` does not go through
    decided: Block | None = None  # the totals have ended the game
    gone_out: Block | None = None  # a player's cards have ended the deal
    set_by_own: frozenset[str] = frozenset()  # the variables that a user's rules set, or have a player set


class PadSpec(NamedTuple):
    """A score pad: `rows` entries under each of `columns` pairs for each player."""

    rows: Block
    columns: Block
    sums_in: str | None  # the variable that lists the sums of the full columns
    keeps_turns: bool = True  # the entries are as many as `rows` says, and are made seat after seat
    only_lays: bool = True  # each entry is one laid card, and nothing else scores
    shows_end: bool = True  # the entries say whether the game is over, and who won
    reads_totals: bool = False  # a move may depend on the points so far


class Outcomes(NamedTuple):
    """The ways in which a deal can end. Each block takes `every-card`, and the blanks before it."""

    choices: tuple[Block, ...]
    do: Block
    gives: Block
    reads: frozenset[str]  # every name that their logic reaches


class Gainers(Enum):
    """Who may get some extra points in one deal, each at most once."""

    ONE = auto()
    EACH_SIDE = auto()
    EACH_PLAYER = auto()


class Extra(NamedTuple):
    """Points that a variant adds to a row."""

    at: Snippet  # the step or definition that adds them
    gainers: Gainers
    ways: Block  # a list of pairs: a factor for the points so far, and so many more


class SheetSpec(NamedTuple):
    """A score sheet with a row for each deal. From `require` to `remark`, all take what `sheet_args` gives."""

    text: Wording
    sides: Block  # how many partnerships may each have a column; 0 if there are none
    open_ended: Block  # whether the players stop when they like
    require: Block | None
    message: Wording
    do: Block
    remark: Wording  # on a row that is possible
    outcomes: Outcomes | None
    becomes: Block | None  # from a cell as `require` knows it, and the row's number, to what may be written
    sized_by: str | None = None  # the option that is worked out from the rows, if nobody gives it
    extras: tuple[Extra, ...] = ()  # in the order in which they are added
    meant: Block | None = None  # the deal's points by seat, where a row may be written in another way
    partners_alike: bool = False  # each of them has the team's points
    shows_end: bool = True  # the rows say whether the game is over, and who won
    is_unproven: bool = False  # the check rests on a variant's word
    sure_extras: tuple[Extra, ...] | None = None  # then: with these for `becomes`, it holds whatever that says

    @property
    def is_varied(self) -> bool:
        """A row is held against `require` only as it might have been in the base."""
        return self.becomes is not None or bool(self.extras)


@dataclass(eq=False)
class Declaration:
    """A ruleset apart from the choice of its options."""

    sources: Chain
    document: Section
    name: str
    titles: Words
    about: Wording
    players: range
    usual_players: int | None
    seats: tuple[tuple[str, ...], ...]
    dealer_starts: bool
    requests: tuple[Request, ...]  # all that its steps ask for
    options: dict[str, OptionSpec]
    deck: Deck
    zones: dict[str, ZoneSpec]
    variables: dict[str, VariableSpec]
    moves: dict[str, Move]
    claims: dict[str, Move]
    rules: dict[str, Rule]
    checks: list[Check]
    remarks: list[Remark]
    points_rules: PointsRules | None
    invariants: list[Invariant]
    adaptable: dict[str, Wording]  # what variants are meant to override, and what each is
    flow: FlowSpec
    layout: LayoutSpec
    pad: PadSpec | None
    sheet: SheetSpec | None
    program: Program
    influences: Influences
    unused: list[Mistake]
    hidden_reads: list[Mistake]
    open_variables: dict[str, Leeway]  # those that a user's own files change in play, or read though they are assumed
    zones_read_by_own: tuple[str, ...]  # the face-up ones that a position may leave out

    @cached_property
    def own_files(self) -> tuple[SourceFile, ...]:
        """A user's, as against the shipped ones."""
        return tuple(file for file in self.sources if not is_shipped(file))

    @cached_property
    def has_own_files(self) -> bool:
        """Whether it is a user's variant or game."""
        return bool(self.own_files)

    @cached_property
    def house_rules(self) -> frozenset[str]:
        """The rules with a check that is a user's own."""
        return frozenset(check.rule for check in self.checks if check.is_own)

    @cached_property
    def blocks(self) -> list[Function]:
        return self.program.start()

    @cached_property
    def fused_moves(self) -> dict[str, Function]:
        """Each is true if the move is left to be made step by step, as all are where the rules are marked."""
        return {name: self.blocks[move.fused] if move.fused else lambda *_: True for name, move in self.moves.items()}

    @cached_property
    def answers(self) -> frozenset[str]:
        """The moves that are only ever optional."""
        return frozenset(self.moves).difference(*(each.moves for each in self.requests if not each.optional))

    @cached_property
    def grid_zone(self) -> int:
        """The number of the zone that is a grid, or -1."""
        return next((zone.store.first for zone in self.zones.values() if zone.grid), -1)

    @cached_property
    def card_length(self) -> int:
        """How many cells of a grid a card covers."""
        return 2 if len(self.deck.kinds) > self.deck.size else 1
