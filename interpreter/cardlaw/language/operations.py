"""The one table of built-ins, operators and actions: what each takes and gives, costs, reads and means.

A row with a `name` is a built-in that rulesets call; docs/language.md describes those. To add one, add a row here and
its function to `runtime/`. A cost is in ticks, of about 50 ns each: benchmarks/builtins.py measures them.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from cardlaw.language.runtime import findings, grids, groups, lists, numbers, seats, texts
from cardlaw.language.types import (
    CARD,
    CARDS,
    CELL,
    CELLS,
    DUTY,
    GRID,
    INNER,
    ITEM,
    ITEMS,
    NUMBER,
    NUMBERS,
    PLACE,
    PLAYER,
    PLAYERS,
    TEXT,
    TRUTH,
    ZONE,
    Type,
    list_of,
    maybe,
)


class Reads(Enum):
    """What an operation depends on besides its arguments."""

    NOTHING = auto()
    SEATS = auto()  # known before there is a game
    POSITION = auto()
    CARDS = auto()  # the faces of a zone's cards, which may be hidden


class Form(Enum):
    """A parameter that is not written as an ordinary value."""

    RANKS = auto()  # a number, or a list of them, for each item of the list
    KEYS = auto()  # any value for each item
    ATTRIBUTE = auto()  # an attribute's name
    LINES = auto()  # the name of some directions on a grid
    NAME = auto()  # the name of an option or an attribute
    ANYTHING = auto()  # a value of any type, as it is
    PLAYER_COUNT = auto()  # this and the next are supplied, not written
    ITEM_TYPE = auto()


@dataclass(frozen=True, eq=False)
class Signature:
    name: str
    params: Mapping[str, Type | Form]
    result: Type
    run: Callable[..., object] | None = None  # none if it reads the position: the back end says where that is
    defaults: Mapping[str, object] = field(default_factory=dict)
    cost: int = 1
    each: int = 0  # for each item of the lists that it is given
    metered: bool = False  # `run` takes the meter first, and charges for its own work
    compares: bool = False  # it compares items, which is more work if those are compound
    can_fail: bool = False
    reads: Reads = Reads.NOTHING

    @property
    def is_pure(self) -> bool:
        return self.reads is Reads.NOTHING


_LIST = {"list": ITEMS}
_NUMBERS = {"list": NUMBERS}
_PAIR = {"list": NUMBER, "other": NUMBER}
_TWO = {"first": NUMBER, "second": NUMBER}
_RANKED: dict[str, Type | Form] = {"list": ITEMS, "by": Form.RANKS}
_SEATS: dict[str, Type | Form] = {"player": PLAYER, "seats": NUMBER, "count": Form.PLAYER_COUNT}
_SPLIT: dict[str, Type | Form] = {"list": ITEMS, "into": list_of(ITEMS), "by": Form.RANKS}
_FACT = {"zone": ZONE, "kinds": INNER, "count": NUMBER, "rule": INNER}
_TRUTHS = {"list": list_of(maybe(TRUTH))}
_ANY = {"value": Form.ANYTHING}
_ANY_TWO = {"first": Form.ANYTHING, "second": Form.ANYTHING}
_RUNS: dict[str, Type | Form] = {"grid": GRID, "same": Form.ATTRIBUTE, "through": maybe(PLACE), "along": Form.LINES}
_ = ""  # no ruleset calls it by name
S = Signature


class Op(Enum):
    # Built-ins on lists
    SIZE = S("size", _LIST, NUMBER, len)
    EMPTY = S("empty", _LIST, TRUTH, operator.not_)
    ANY = S("any", _TRUTHS, TRUTH, any, each=1)
    NONE = S("none", _TRUTHS, TRUTH, lists.none, each=1)
    ALL = S("all", _TRUTHS, TRUTH, all, each=1)
    FIRST = S("first", _LIST, maybe(ITEM), lists.first)
    FIRST_FEW = S("first", {**_LIST, "count": NUMBER}, ITEMS, lists.first_few, cost=4, each=1)
    LAST = S("last", _LIST, maybe(ITEM), lists.last)
    LAST_FEW = S("last", {**_LIST, "count": NUMBER}, ITEMS, lists.last_few, cost=4, each=1)
    ITEM_AT = S("item", {**_LIST, "number": NUMBER}, maybe(ITEM), lists.item_at, cost=2)
    POSITION = S("position", {**_LIST, "item": ITEM}, NUMBER, lists.position, cost=3, each=1, compares=True)
    DISTINCT = S("distinct", _LIST, ITEMS, lists.distinct, cost=8, each=1, compares=True)
    ALIKE = S("alike", _LIST, TRUTH, lists.alike, cost=3, each=1, compares=True)
    REVERSED = S("reversed", _LIST, ITEMS, lists.backwards, cost=2, each=1)
    FLATTEN = S("flatten", {"list": list_of(ITEMS)}, ITEMS, lists.flatten, cost=10, each=1, metered=True)
    SUBSETS = S("subsets", {**_LIST, "size": maybe(NUMBER)}, list_of(ITEMS), lists.subsets, {"size": None}, 20, 0, True)
    HIGHEST = S("highest", _RANKED, ITEMS, lists.highest, {"by": None}, cost=15, each=1)
    LOWEST = S("lowest", _RANKED, ITEMS, lists.lowest, {"by": None}, cost=15, each=1)
    SORTED = S("sorted", _RANKED, ITEMS, lists.in_order, {"by": None}, cost=15, each=4)
    REPLACED = S("replaced", {**_LIST, "number": NUMBER, "item": ITEM}, ITEMS, lists.replaced, {}, 4, 1, can_fail=True)
    GROUPS = S("groups", {**_LIST, "by": Form.KEYS}, list_of(ITEMS), groups.groups, {"by": None}, 15, 3, compares=True)
    BEST_SPLIT = S("best-split", _SPLIT, list_of(ITEMS), groups.best_split, {"by": None}, 40, metered=True)
    # on numbers
    SUM = S("sum", _NUMBERS, NUMBER, sum, each=1)
    PRODUCT = S("product", _NUMBERS, NUMBER, numbers.product, cost=2, each=2, can_fail=True)
    MIN = S("min", _NUMBERS, ITEM, numbers.least, cost=3, each=1)
    MIN_OF_TWO = S("min", _PAIR, NUMBER, min, cost=3)
    MAX = S("max", _NUMBERS, ITEM, numbers.most, cost=3, each=1)
    MAX_OF_TWO = S("max", _PAIR, NUMBER, max, cost=3)
    ABS = S("abs", {"number": NUMBER}, NUMBER, abs)
    CONSECUTIVE = S("consecutive", _NUMBERS, TRUTH, numbers.consecutive, cost=8, each=2)
    SUMS = S("sums", {"lists": list_of(NUMBERS)}, NUMBERS, numbers.sums, cost=10, metered=True)
    SHARES_OUT = S("shares-out", {**_NUMBERS, "shares": NUMBERS}, TRUTH, numbers.shares_out, cost=20, metered=True)
    RESULTS = S("results", _NUMBERS, NUMBERS, numbers.results, cost=20, metered=True)
    # on players and cards
    LEFT = S("left", _SEATS, PLAYER, seats.left, {"seats": 1})
    RIGHT = S("right", _SEATS, PLAYER, seats.right, {"seats": 1})
    AROUND = S("around", {"player": PLAYER, "count": Form.PLAYER_COUNT}, PLAYERS, seats.around, cost=2)
    OWNER = S("owner", {"card": maybe(CARD)}, maybe(PLAYER), cost=10, can_fail=True, reads=Reads.POSITION)
    RESHUFFLED = S("may-be-reshuffled", {"zone": ZONE}, TRUTH, reads=Reads.POSITION)
    SEEN = S("seen", {"zone": ZONE}, CARDS, reads=Reads.POSITION)
    TOP = S("top", {"zone": ZONE}, maybe(CARD), cost=3, reads=Reads.CARDS)
    BOTTOM = S("bottom", {"zone": ZONE}, maybe(CARD), cost=8, reads=Reads.CARDS)
    ZONE_OF = S("zone", {"card": maybe(CARD)}, maybe(ZONE), cost=8, can_fail=True, reads=Reads.POSITION)
    DEALT = S("dealt", {"zone": ZONE}, NUMBER, cost=10, can_fail=True, reads=Reads.POSITION)
    TRUE_SIZE = S("true-size", {"zone": ZONE}, NUMBER, cost=2, can_fail=True, reads=Reads.CARDS)
    TOLD = S("told", {"zone": ZONE}, NUMBER, cost=2, reads=Reads.POSITION)
    MAY_HAVE_DRAWN = S("may-have-drawn", {"player": PLAYER, "card": CARD}, TRUTH, cost=60, reads=Reads.POSITION)
    GIVEN = S("given", {"variable": Form.ANYTHING}, TRUTH, lists.is_given, cost=2)
    SUPPOSED = S("supposed", {"variable": Form.ANYTHING, "list": ITEMS}, ITEM, cost=10, reads=Reads.POSITION)
    SCORABLE = S("scorable", {"variable": Form.ANYTHING}, TRUTH, cost=10, reads=Reads.POSITION)
    VALUES = S("values", {"attribute": Form.NAME}, ITEMS)
    # on a grid
    CELLS_OF = S("cells", {"grid": GRID, "at": maybe(PLACE)}, CELLS, grids.cells, {"at": None}, 12, metered=True)
    NEIGHBOURS = S("neighbours", {"grid": GRID, "place": PLACE}, CELLS, grids.neighbours, cost=8, metered=True)
    ISLANDS = S("islands", {"grid": GRID}, list_of(CELLS), grids.islands, cost=20, metered=True)
    PLACE_OF = S("place", {"cells": CELLS}, PLACE, grids.place, cost=6, each=2)
    CELLS_ACROSS = S("cells-across", {"cells": CELLS}, NUMBER, grids.cells_across, cost=6, each=2)
    CELLS_DOWN = S("cells-down", {"cells": CELLS}, NUMBER, grids.cells_down, cost=6, each=2)
    RUNS = S("runs", _RUNS, list_of(CELLS), grids.runs, dict.fromkeys(("same", "through", "along")), 10, metered=True)
    # on texts
    JOIN = S("join", {**_LIST, "between": maybe(TEXT), "type": Form.ITEM_TYPE}, TEXT, texts.join, metered=True)
    EXPLAIN = S("explain", {"option": Form.NAME}, TEXT)

    # Operators
    NOT = S(_, {"test": maybe(TRUTH)}, TRUTH, operator.not_)
    EQUAL = S(_, _ANY_TWO, TRUTH, operator.eq)
    UNEQUAL = S(_, _ANY_TWO, TRUTH, operator.ne)
    LESS = S(_, _TWO, TRUTH, operator.lt)
    AT_MOST = S(_, _TWO, TRUTH, operator.le)
    MORE = S(_, _TWO, TRUTH, operator.gt)
    AT_LEAST = S(_, _TWO, TRUTH, operator.ge)
    NEGATIVE = S(_, {"number": NUMBER}, NUMBER, operator.neg)
    PLUS = S(_, _TWO, NUMBER, operator.add)
    MINUS = S(_, _TWO, NUMBER, operator.sub)
    TIMES = S(_, _TWO, NUMBER, operator.mul)
    DIVIDED = S(_, _TWO, NUMBER, numbers.divided, can_fail=True)
    MOD = S(_, _TWO, NUMBER, numbers.remainder, can_fail=True)
    BOUNDED = S(_, {"number": maybe(NUMBER)}, NUMBER, numbers.bounded, can_fail=True)
    SPAN = S(_, _TWO, NUMBERS, lists.span, cost=10, metered=True)
    LIST = S(_, {}, ITEMS, lists.listed, cost=2)  # of any number of values
    JOINED = S(_, {"first": ITEMS, "second": ITEMS}, ITEMS, lists.joined, cost=4, each=1, can_fail=True)
    WITHOUT = S(_, {"first": ITEMS, "second": ITEMS}, ITEMS, lists.without, cost=10, each=2, compares=True)
    CONTAINS = S(_, {**_LIST, "item": ITEM}, TRUTH, operator.contains, each=1, compares=True)
    COVERED = S(_, {"grid": GRID, "faces": INNER, "place": PLACE}, GRID, grids.covered, cost=24, metered=True)
    TEXT_OF = S(_, {"pieces": INNER}, TEXT, texts.text, cost=10, metered=True)

    # What the checker and the optimiser put in
    PRESENT = S(_, _ANY, ITEM, lists.present, cost=0, can_fail=True)
    ALL_PRESENT = S(_, _LIST, ITEMS, lists.all_present, cost=2, each=1, can_fail=True)
    WEIGHED = S(_, _ANY, ITEM, lists.weighed, cost=10, metered=True)
    HAS_NO_NEIGHBOUR = S(_, {"grid": GRID, "place": PLACE}, TRUTH, grids.has_no_neighbour, cost=24, metered=True)
    LOOK_UP = S(_, {"table": INNER, "key": Form.ANYTHING}, ITEM, operator.getitem)
    ROW = S(_, {"table": INNER, "key": Form.ANYTHING, "otherwise": Form.ANYTHING}, ITEM, dict.get, cost=2)
    WITHIN = S(_, {"number": NUMBER, "bounds": INNER}, TRUTH, numbers.within, cost=3)
    IS_IN = S(_, {"set": INNER, "item": Form.ANYTHING}, TRUTH, operator.contains)
    FACE = S(_, {"cell": maybe(CELL)}, maybe(CARD), grids.face)
    OR_ELSE = S(_, _ANY_TWO, ITEM, lists.or_else)

    MARKED = S(_, {"site": INNER, "value": Form.ANYTHING}, ITEM, cost=0, reads=Reads.POSITION)  # see `marks`

    # The position
    EVERYONE = S(_, {}, PLAYERS, reads=Reads.SEATS)
    PLAYER_COUNT = S(_, {}, NUMBER, reads=Reads.SEATS)
    NEXT = S(_, {}, maybe(PLAYER), reads=Reads.POSITION)
    EARLIER_TOTAL = S(_, {"seat": NUMBER}, NUMBER, reads=Reads.POSITION)  # what a position left out of a total
    TURN = S(_, {}, PLAYER, reads=Reads.POSITION)
    FAULTY = S(_, {}, TRUTH, reads=Reads.POSITION)
    VARIABLE = S(_, {"address": NUMBER}, ITEM, cost=0, reads=Reads.POSITION)
    THE_GRID = S(_, {}, GRID, reads=Reads.POSITION)
    ZONE_SIZE = S(_, {"zone": ZONE}, NUMBER, reads=Reads.POSITION)
    ZONE_SCORABLE = S(_, {"zone": ZONE}, TRUTH, cost=10, reads=Reads.POSITION)
    ZONE_FILLED = S(_, {"zone": ZONE}, TRUTH, reads=Reads.POSITION)
    WHOLE_ZONE = S(
        _, {"zone": ZONE, "rest": ZONE}, ZONE, can_fail=True, reads=Reads.POSITION
    )  # if none of it is untold
    ZONE_CARDS = S(_, {"zone": ZONE}, CARDS, reads=Reads.CARDS)
    ZONE_GUESSED = S(_, {"zone": ZONE, "rule": INNER}, CARDS, cost=4, can_fail=True, reads=Reads.CARDS)
    ZONE_AS_IT_IS = S(_, {"zone": ZONE}, CARDS, cost=4, reads=Reads.POSITION)  # with `?` for each unseen card
    ZONES_MADE = S(_, {"first": NUMBER, "places": NUMBER}, list_of(ZONE), cost=40, reads=Reads.POSITION)
    NEW_ZONE = S(_, {"first": NUMBER, "places": NUMBER}, ZONE, cost=80, can_fail=True, reads=Reads.POSITION)
    HOLDING = S(_, {}, ZONE, reads=Reads.POSITION)  # where cards are kept on their way to or from the bottom of a pile
    HOLDS_AT_LEAST = S(_, _FACT, TRUTH, cost=30, can_fail=True, reads=Reads.CARDS)
    ZONE_HAS = S(_, {"zone": ZONE, "card": maybe(CARD)}, TRUTH, cost=8, can_fail=True, reads=Reads.CARDS)

    # See `optimiser.endings`
    TERMS = S(_, {}, INNER, cost=0, reads=Reads.POSITION)
    ZONE_UNSEEN = S(_, {"zone": ZONE}, NUMBER, cost=0, reads=Reads.POSITION)
    WENT_ON_IN = S(_, {}, INNER, reads=Reads.POSITION)

    # One duty or another: see `findings.Ways`
    WAYS = S(_, {}, INNER, cost=5, reads=Reads.POSITION)
    WAY = S(_, {"ways": INNER, "test": maybe(DUTY)}, TRUTH, findings.Ways.settles, cost=10, reads=Reads.POSITION)
    LAST_WAY = S(_, {"ways": INNER}, DUTY, findings.Ways.close, cost=5, reads=Reads.POSITION)


@dataclass(frozen=True, eq=False)
class Effect:
    params: tuple[Type, ...]
    cost: int  # besides what the engine charges for the cards that move


class Action(Enum):
    """What a statement can do to the position."""

    MOVE_CARD = Effect((CARD, maybe(ZONE), ZONE), 20)  # from no zone: from wherever it lies face up
    PLAY_CARD = Effect((CARD, ZONE, ZONE), 20)  # the same, once the optimiser knows that it goes to no hand
    PLAY_HELD_CARD = Effect((CARD, ZONE, ZONE), 15)  # and that it comes from no pile
    MOVE_CARDS = Effect((CARDS, maybe(ZONE), ZONE), 30)
    MOVE_SOME = Effect((NUMBER, ZONE, ZONE), 45)
    MOVE_ALL = Effect((ZONE, ZONE), 12)
    GATHER = Effect((ZONE, ZONE), 11)  # the same, once the optimiser knows that they go to another zone, and no hand
    DEAL = Effect((NUMBER, ZONE, ZONE), 100)
    LAY = Effect((CARD, ZONE, PLACE), 45)
    PUT_UNDER = Effect((ZONE, ZONE), 150)  # all of one zone under another
    LIFT_BOTTOM = Effect((NUMBER, ZONE, ZONE), 150)
    CONFIRM = Effect((CARDS, ZONE), 60)
    LOOK = Effect((PLAYER, ZONE, maybe(NUMBER)), 120)
    HAS_DRAWN = Effect((PLAYER, CARD), 60)
    SHUFFLE = Effect((ZONE,), 100)
    COLLECT = Effect((), 100)
    SET = Effect((NUMBER, maybe(ITEM)), 1)
    GOES_NEXT = Effect((PLAYER,), 1)
    BEGIN_TURN = Effect((PLAYER, maybe(PLAYER)), 3)  # whose it is, and who is next unless a step says otherwise
    END_GAME = Effect((), 1)
    GO_ON_IN = Effect((INNER,), 1)  # see `optimiser.endings`
    MARK = Effect((INNER,), 0)  # see `marks`


BUILT_INS: dict[str, list[Op]] = {}  # a name may have one row for each number of arguments
for _op in Op:
    if _op.value.name:
        BUILT_INS.setdefault(_op.value.name, []).append(_op)
