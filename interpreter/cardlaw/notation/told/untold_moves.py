"""The moves that an account leaves out: makes those that go without saying, and finds signs of others."""

from __future__ import annotations

from typing import Any

from cardlaw.language.names import key
from cardlaw.model.events import (
    MOVE,
    NOBODY,
    Said,
)
from cardlaw.model.speech import listing
from cardlaw.model.unknown import UNKNOWN
from cardlaw.notation.text.grammar import move_hint
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.language import listed
from cardlaw.notation.told.mentions import Role
from cardlaw.notation.told.story import Due, Story
from cardlaw.ruleset.declaration import Move


def fill_in_before(story: Story, said: Said, seat: int) -> None:
    """Make the moves that nobody bothers to tell, such as a discard that was not seen."""
    after = story.latest.said.name if story.latest else None
    silent = [name for name, moves in story.glossary.cues("untold").items() if after in listed(moves)]
    for _ in story.log.players if silent else ():
        due = story.due()
        untold = sorted(each for each in due.by_seat if each[1] in silent) if due else []
        if not (due and untold) or (seat, said.name) in due.by_seat or (untold[0][0] == seat and is_due(said, due)):
            return
        mover, name = untold[0]
        story.add(mover, unnoted(story.glossary.declared.moves[name]))


def skip_the_opening(story: Story, said: Said) -> None:
    """A card that was turned up is part of the position, if the account goes on somewhere in the middle."""
    first = story.moves[0] if len(story.moves) == 1 else None
    names = story.glossary.settings("shows", first.said.name) if first and first.seat == NOBODY else []
    if first and names and not is_due(said, story.due()):
        story.forget(first)
        for name, attribute in names:
            if name in story.glossary.declared.zones:
                story.lay(name, NOBODY, (first.cards[0],))
            else:
                story.set_value(name, story.glossary.declared.deck.kinds[first.cards[0]].attributes[attribute])


def is_disputed(story: Story, clause: Clause) -> bool:
    """ "Bob played anyway" says that it was not his turn, which shows which way play went."""
    own = story.glossary.language
    words = f" {' '.join(own.tokens(clause.line.text[clause.start :].partition('.')[0]))} "
    is_against_the_turn = clause.opener == Role.BUT and clause.sentence.has(Role.TURN)
    return is_against_the_turn or any(f" {each} " in words for each in own.regardless)


def is_doubtful(story: Story, said: Said) -> bool:
    """Whether people use the words of this move for another one too."""
    when = str(story.glossary.cues("doubtful").get(said.name, ""))
    kinds, attribute = story.glossary.declared.deck.kinds, when.removeprefix("same ")
    shared = {kinds[card].attributes.get(attribute) for card in cards_in(said)} if when != attribute else set()
    return when == "always" or len(shared) == 1


def left_out(story: Story, clause: Clause, said: Said, seat: int, due: Due) -> int | None:
    """The next player round the table, if the account goes straight on to a later one."""
    latest = story.latest
    movers = {each for each, move in due.by_seat if move == said.name}
    if latest is None or not movers or seat in movers or seat == latest.seat or story.speaks_of_turns:
        return None
    if latest.seat == NOBODY:
        return min(movers)
    ways = {key(str(name)) for name in story.glossary.cues("aimed").values()}
    following = (latest.seat + (1 if ways <= due.truths else -1)) % len(story.log.players)
    return following if following in movers and not clause.means("lead") else None


def phrases(story: Story, due: Due) -> str:
    lang = story.words.lang
    return listing(
        [move_hint(story.glossary.declared.moves[name], lang) for name in sorted(due.moves)], lang, either=True
    )


def unnoted(move: Move) -> Said:
    """With cards that nobody noted."""
    cards = ((UNKNOWN,) * (blank.size or 0) if blank.type.item else UNKNOWN for blank in move.blanks)
    return Said(MOVE, move.name, tuple(cards))


def cards_in(said: Said) -> list[Any]:
    return [card for arg in said.args for card in (arg if isinstance(arg, tuple) else (arg,))]


def is_due(said: Said, due: Due | None) -> bool:
    return due is None or said.name in due.moves
