"""Tells whether a clause uses the words of one of the game's own moves, so that it may not be passed over."""

from __future__ import annotations

from itertools import product

from cardlaw.model.events import DRAWS, MOVE, Said
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.text.phrases import Reading
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.fit import PLAIN, Fit
from cardlaw.notation.told.glossary import Glossary
from cardlaw.notation.told.mentions import VAGUE, Role, having
from cardlaw.notation.told.questions import typed
from cardlaw.notation.told.sayings import seat_word
from cardlaw.notation.told.sense import Sense
from cardlaw.notation.told.story import Story


def is_by_a_player(clause: Clause) -> bool:
    return clause.line.is_note or any(each.role != Role.EVERYONE for each in clause.subjects)


def has_a_moves_verb(clause: Clause, glossary: Glossary) -> bool:
    verbs = {verb for sense in glossary.player_moves for verb in sense.verbs} - VAGUE
    if glossary.drawing_moves:
        verbs.add("draw")
    return is_by_a_player(clause) and any(each.verbs[0] in verbs for each in clause.verbs)


def has_a_moves_word(clause: Clause, glossary: Glossary) -> bool:
    """Whether a word that would be small talk is also how a move's phrase begins."""
    words = [_stems(typed(clause, each), glossary) for each in having(clause.mentions, Role.GAME, Role.TALK)]
    marks = (mark for sense in glossary.player_moves for mark in sense.marks if " " in mark)
    return is_by_a_player(clause) and any(word & _stems(mark, glossary) for mark in marks for word in words)


def draws_by_phrase(clause: Clause, glossary: Glossary) -> list[Fit]:
    """A drawing move that names nothing is known only by its own verb: "picked up" may be it, and "drew" a refill."""
    if len(clause.mentions) != 1 or not clause.means("draw"):
        return []
    told = _stems(typed(clause, clause.mentions[0]), glossary)
    if glossary.takes_up and clause.mentions[0].verbs == ("draw",):
        cued = [each for each in glossary.drawing_moves if glossary.is_cued_as(each.move.name, "draw")]
        if bare := [Fit(sense, [Said(MOVE, sense.move.name, ())], PLAIN) for sense in cued if not sense.move.blanks]:
            return bare
        counted = [
            each for each in glossary.drawing_moves if [blank.type.kind for blank in each.move.blanks] == ["number"]
        ]
        if len(counted) == 1 and clause.sentence.has(Role.NOT):  # "couldn't go, so he drew"
            return [Fit(counted[0], [Said(MOVE, counted[0].move.name, (1,))], PLAIN, is_guess=True)]
    return [
        Fit(sense, [Said(MOVE, sense.move.name, ())], PLAIN)
        for sense in glossary.drawing_moves
        if not (sense.move.blanks or sense.marks)
        and told & _stems(move_hint(sense.move, glossary.language.code), glossary)
    ]


def as_said(clause: Clause, story: Story) -> list[Fit]:
    """The move that a saying stands for, if the clause has nothing else to tell."""
    glossary, latest = story.glossary, story.latest
    if not glossary.takes_up or [each.role for each in clause.things] != [Role.SAYING]:
        return []
    saying = clause.things[0]
    others = [each for each in having(clause.mentions, Role.VERB) if not (each.is_particle or each.verbs == ("deal",))]
    if any(each.verbs[0] not in VAGUE or (each.means("be") and each.start > saying.start) for each in others):
        return []
    meaning = with_suit_in_force(saying.meaning, story)
    said = Reading(glossary.grammar, meaning, [*map(seat_word, range(len(story.log.players)))]).phrases()
    if not said or said[0].kind != MOVE:
        return []
    if (
        said[-1].kind == DRAWS
        and latest
        and latest.said.name == said[0].name
        and not having(clause.subjects, Role.PLAYER)
    ):
        return []  # it may only say what the card of that draw was
    if said[-1].kind == DRAWS and (shown := _as_shown(said[-1].args[0], story)):
        return [shown, Fit(Sense(MOVE, glossary.declared.moves[said[0].name]), list(said), PLAIN)]
    move = glossary.declared.moves[said[0].name]
    sense = next((each for each in glossary.senses if each.move is move), Sense(MOVE, move))
    return [Fit(sense, list(said), PLAIN)]


def in_own_phrase(clause: Clause, story: Story) -> list[Fit]:
    """A variant's move, if the words after a player's name are its phrase, apart from the tense and the articles."""
    glossary, own = story.glossary, story.glossary.language
    added = {each.move.name: each for each in glossary.player_moves if each.is_added}
    words = clause.line.text[clause.subjects[-1].end : clause.end].split() if added and clause.subjects else []
    if not words or not is_by_a_player(clause):
        return []
    verb, *rest = words
    bare = [word for word in rest if word.casefold() not in own.determiners]
    for form, after in product((verb, *sorted(own.forms(verb.casefold()))), (rest, bare)):
        said = Reading(glossary.grammar, " ".join((form, *after)), story.log.players).phrases()
        if said and len(said) == 1 and said[0].kind == MOVE and said[0].name in added:
            return [Fit(added[said[0].name], list(said), PLAIN)]
    return []


def with_suit_in_force(meaning: str, story: Story) -> str:
    """A saying that names no suit, where its meaning has one, is about trumps: "declared 40"."""
    name, values = story.glossary.suit_name or "", story.glossary.declared.deck.values
    is_known = isinstance(story.suit, str) and story.suit in values.get(name, ())
    return meaning.replace(f"{{{name}}}", values[name][str(story.suit)].written("en")) if is_known else meaning


def _as_shown(cards: tuple[int, ...], story: Story) -> Fit | None:
    """A card that is drawn just after its value was called for may have been shown, if that is a move of its own."""
    glossary = story.glossary
    called = [
        arg
        for made in story.moves[-2:]
        for blank, arg in zip(glossary.declared.moves[made.said.name].blanks, made.said.args, strict=True)
        if blank.type.name
    ]
    attributes = glossary.declared.deck.kinds[cards[0]].attributes
    for sense in glossary.player_moves:
        is_called = any(attributes.get(name) in called for name in glossary.named_by.get(sense.move.name, ()))
        if is_called and [blank.pick for blank in sense.move.blanks] == ["random"]:
            return Fit(sense, [Said(MOVE, sense.move.name, cards[:1])], PLAIN)
    return None


def _stems(text: str, glossary: Glossary) -> set[str]:
    """Those of the first word."""
    words = [word for word in glossary.language.tokens(text) if word.isalpha()][:1]
    return {*words, *(stem for word in words for stem, _ in glossary.language.stems(word))}
