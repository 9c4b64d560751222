"""Declares what a position is made of: zones and variables."""

from __future__ import annotations

from dataclasses import replace

from cardlaw.language.checking.scope import STATIC, Scope
from cardlaw.language.names import Store, key
from cardlaw.language.source import Snippet
from cardlaw.language.types import (
    CARD,
    GRID_ZONE,
    NOTHING,
    NUMBER,
    PLACE,
    PLAYER,
    TRUTH,
    Type,
    TypeKind,
    list_of,
    loosened,
)
from cardlaw.model import limits
from cardlaw.model.errors import suggestion
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import Seen, VariableSpec, ZoneSpec
from cardlaw.ruleset.mentions import literal
from cardlaw.ruleset.sections import one_or_more, words
from cardlaw.ruleset.yaml_reader import Yaml, plain

_TYPES = {"number": NUMBER, "truth": TRUTH, "player": PLAYER, "card": CARD, "place": PLACE}
_STARTS = {TypeKind.NUMBER: "0", TypeKind.TRUTH: "false"}
MOST_STORES = 10_000
MOST_MADE = 40  # zones of one name, for each player if they are owned


def declare_zones(builder: Builder, seats: int) -> dict[str, ZoneSpec]:
    zones: dict[str, ZoneSpec] = {}
    first = 0
    for name, spec in builder.section("zones"):
        owned, shuffled, grid = "each" in spec, plain(spec.get("shuffled", False)), plain(spec.get("grid", False))
        seen = Seen(spec.get("seen", Seen.NOBODY if shuffled else Seen.ALL))
        if grid and (owned or shuffled or any(zone.grid for zone in zones.values())):
            builder.fault(name, "A game can have one grid, shared by all and not shuffled.")
        type = GRID_ZONE if grid else Type(TypeKind.ZONE, hidden=seen is not Seen.ALL or shuffled)
        ordered, many = plain(spec.get("ordered")), plain(spec.get("many", False))
        is_face_down = (shuffled or seen is Seen.NOBODY) and builder.names.is_strict(name)
        in_order = is_face_down if ordered is None else ordered
        if many and ("places" in spec or grid or shuffled or key(name) == "hand"):
            builder.fault(name, "Zones that are made in play cannot be the hand, shuffled, a grid, or have 'places'.")
        places, is_pile = (
            MOST_MADE if many else plain(spec.get("places", 0)),
            shuffled or (bool(ordered) and type.hidden),
        )
        store = builder.names.zones[builder.claim(name, "a zone")] = Store(first, type, owned, places, many, is_pile)
        refill = key(spec["refill"]) if "refill" in spec else None
        holds = one_or_more(spec.get("holds"))
        for group in [group for group in holds if key(group) not in builder.names.groups]:
            builder.fault(group, f"There is no group of cards '{group}'.{suggestion(group, builder.names.groups)}")
        said = words(spec.get("say"), name)
        held, counter = tuple(map(key, holds)), _counter(builder, spec.get("counted-by"), owned and not places)
        by_top = plain(spec.get("told-by-top", False))
        zones[key(name)] = ZoneSpec(store, said, seen, shuffled, refill, grid, held, in_order, counter, by_top)
        builder.names.heaps |= {first} if (by_top or shuffled) and not owned else set()
        zones[key(name)] = _as_it_is_told(builder, zones[key(name)], spec)
        partial = tuple(key(each.strip()) for each in spec.get("missing-from", "").split(",") if each)
        zones[key(name)] = zones[key(name)]._replace(
            missing_from=partial, is_never_empty=plain(spec.get("never-empty", False))
        )
        builder.names.rests |= dict.fromkeys(partial, first)
        # A pile's cards are never guessed. Nor is it worth it for places alone, where the ways multiply card by card.
        builder.guesses_cards |= type.hidden and not in_order and "places" not in spec
        first += (seats if owned else 1) * max(store.places, 1)
        if first > MOST_STORES:
            builder.fault(name, f"Counting each player's, a game can have {MOST_STORES:,} zones at most.")
    for name, spec in builder.section("zones"):
        shared = [other for other, zone in zones.items() if not zone.store.owned and other != key(name)]
        if "refill" in spec and (key(spec["refill"]) not in shared or not zones[key(name)].shuffled or "each" in spec):
            message = "Only a shared, shuffled zone can be refilled, and only from another shared zone."
            builder.fault(spec["refill"], message + suggestion(spec["refill"], shared))
    return {name: zone._replace(may_be_partial=name in builder.names.rests) for name, zone in zones.items()}


def _as_it_is_told(builder: Builder, zone: ZoneSpec, spec: Yaml) -> ZoneSpec:
    under, given = one_or_more(spec.get("lies-on")), one_or_more(spec.get("may-give"))
    alike = [key(name) for name, other in builder.section("zones") if ("each" in other) == zone.store.owned]
    variables = [key(name) for name, _ in builder.section("variables")]
    for names, known, what in ((under, alike, "zone with the same owner"), (given, variables, "variable")):
        for name in (name for name in names if key(name) not in known):
            builder.fault(name, f"'{name}' is no {what}.{suggestion(name, known)}")
    return zone._replace(lies_on=key(under[0]) if under else "", may_give=tuple(map(key, given)))


def _counter(builder: Builder, name: Snippet | None, is_a_hand: bool) -> str:
    if name is None:
        return ""
    owned = [key(each) for each, told in builder.section("variables") if isinstance(told, dict) and "each" in told]
    if is_a_hand and key(name) in owned:
        return key(name)
    message = "Only a zone that each player has, with no places, is counted, and by a variable that each player has."
    builder.fault(name, message + suggestion(name, owned))
    return ""


def declare_variables(builder: Builder, seats: int) -> dict[str, VariableSpec]:
    """The players' totals come first, so that a seat is also the number of its total."""
    variables = {"total": VariableSpec(Store(0, NUMBER, owned=True), {}, None, shown=False)}
    first = seats
    for name, given in builder.section("variables"):
        spec = given if isinstance(given, dict) else {"start": given}
        type = _variable_type(builder, name, spec)
        text = builder.text(spec.get("start"), name, "[]" if type.item else _STARTS.get(type.kind, "nothing"))
        value = builder.expression(text, STATIC, loosened(type))
        store = Store(first, _as_it_may_be(builder, name, type, value.type), "each" in spec)
        start = builder.compiled((), value, text)
        is_dealer, assumed = bool(plain(spec.get("is-dealer", False))), literal(spec.get("if-untold"))
        if is_dealer and (store.owned or type.kind is not TypeKind.PLAYER):
            builder.fault(name, f"'{name}' has 'is-dealer', so it needs 'type: player' and no 'each'.")
        variables[builder.claim(name, "a variable")] = VariableSpec(
            store, words(spec.get("say"), name), start, "say" in spec, assumed=assumed, is_dealer=is_dealer
        )
        if spec.get("lasts") == "deal":
            target = f"for seat in players: set seat.{name}" if store.owned else f"set {name}"
            builder.names.restarts.append(spec["lasts"].saying(f"{target} to {' '.join(text.split())}"))
        first += seats if store.owned else 1
    builder.names.variables = {name: variable.store for name, variable in variables.items()}
    return variables


def assume_variables(builder: Builder, variables: dict[str, VariableSpec]) -> None:
    """Adds each `if-untold` and `shown-when`, which may read any part of a position."""
    player = builder.checker.local(PLAYER)
    for name, spec in builder.section("variables"):
        if isinstance(spec, dict):
            variable = variables[key(name)]
            block = builder.optional(spec.get("if-untold"), Scope({"player": player}), [player], variable.store.type)
            shown_when = builder.optional(spec.get("shown-when"), Scope({"player": player}), [player], TRUTH)
            variables[key(name)] = variable._replace(if_untold=block, shown_when=shown_when)


def _as_it_may_be(builder: Builder, name: Snippet, type: Type, start: Type) -> Type:
    """In format 2, only a variable that starts as `nothing` can be that. A list's items can always be."""
    loose = loosened(type)
    return replace(loose, optional=start.optional) if builder.names.is_strict(name) else loose


def _variable_type(builder: Builder, name: Snippet, spec: Yaml) -> Type:
    if "type" not in spec:
        start = builder.text(spec.get("start"), name)
        type = builder.checker.guarded(lambda: builder.checker.check(builder.checker.parsed(start), STATIC)).type
        if (type.item or type).kind in (TypeKind.NOTHING, TypeKind.TEXT):
            builder.fault(name, f"Say what '{name}' holds, as in '{{type: player}}' or '{{type: list of number}}'.")
        return type
    attributes = {type.name: type for type in builder.names.values}
    # In format 1 an attribute could hide a type of the language.
    known = {**attributes, **_TYPES} if builder.names.is_strict(name) else {**_TYPES, **attributes}
    *lists, last = key(spec["type"]).split("list of ")
    type = known.get(last) or known.get(last.removesuffix("s")) or NOTHING
    if type == NOTHING or any(lists) or len(lists) > limits.LIST_DEPTH:
        builder.fault(spec["type"], f"There is no type '{spec['type']}'.{suggestion(last, known)}")
        return NOTHING
    for _ in lists:
        type = list_of(type)
    return type
