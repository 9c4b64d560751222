"""Tells what a clause reports from what it denies, supposes, asks or only remarks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from cardlaw.model import events
from cardlaw.model.speech import Key
from cardlaw.notation.told.clauses import Clause, Sentence
from cardlaw.notation.told.mentions import VAGUE, Link, Mention, Role, having
from cardlaw.notation.told.questions import Question, misspelling, typed
from cardlaw.notation.told.story import Story

RECENT_MOVES = 3
_ABOUT_THE_GAME = (Role.TALK, Role.JUDGE, Role.REPORT, Role.GAME, Role.QUESTION, Role.MIDGAME)
_VAGUE_THINGS = (Role.NUMBER, Role.VALUE, Role.PAIR, Role.SOME_CARD, Role.DIRECTION)
_PEOPLE = (Role.PLAYER, Role.IT, Role.HIM, Role.HER, Role.ME)


class Mood(Enum):
    FACT = auto()
    REASON = auto()
    DENIAL = auto()
    SUPPOSITION = auto()
    POSSIBILITY = auto()
    OPINION = auto()
    QUESTION = auto()
    UNSURE = auto()


def moods(sentence: Sentence) -> Iterator[Mood]:
    """One for each clause. An opinion or a supposition goes on over the clauses that depend on it."""
    mood = Mood.FACT
    for clause in sentence.clauses:
        is_dependent = clause.opener not in (Role.THEN, Role.BUT)
        is_a_move = (
            bool(clause.verbs) and clause.opener in (Role.AND, Role.BUT) and not clause.has(Role.NOT, Role.JUDGE)
        )
        if sentence.is_question or (clause.mentions and clause.mentions[0].role == Role.QUESTION):
            mood = Mood.QUESTION
        elif mood == Mood.QUESTION and clause.opener != Role.THEN:
            pass
        elif clause.has(Role.UNSURE) and not clause.has(Role.SUPPOSE):
            mood = Mood.UNSURE
        elif clause.has(Role.SUPPOSE) or (mood == Mood.SUPPOSITION and is_dependent and not clause.subjects):
            mood = Mood.SUPPOSITION
        elif _is_opinion(clause) or (mood == Mood.OPINION and clause.opener != Role.THEN and not is_a_move):
            mood = Mood.OPINION
        elif clause.has(Role.NOT):
            mood = Mood.DENIAL
        elif clause.has(Role.MODAL):
            mood = Mood.POSSIBILITY
        else:
            mood = Mood.REASON if clause.opener == Role.BECAUSE else Mood.FACT
        yield mood


def _is_opinion(clause: Clause) -> bool:
    """ "Ben said go" and "said five points" are moves and claims."""
    is_quoted = bool(clause.things or clause.verbs) and not clause.means("be", "have") and not clause.has(Role.NOT)
    return clause.has(Role.JUDGE) or (clause.has(Role.REPORT) and not is_quoted)


def is_blamed(clause: Clause, mood: Mood) -> bool:
    """Whether a fact is told along with a word of blame: "played the king out of turn", "Bea revoked: she played…"."""
    is_told = bool(clause.verbs or clause.means("have")) and clause.has(Role.CARD) and not clause.means("be")
    so_far = clause.sentence.clauses[: clause.sentence.clauses.index(clause) + 1]
    is_plain = not any(each.has(Role.REPORT, Role.TALK, Role.NOT, Role.MODAL) or each.means("be") for each in so_far)
    return mood == Mood.OPINION and is_told and is_plain and any(each.subjects for each in so_far)


def is_aside(clause: Clause, mood: Mood, story: Story) -> bool:
    """Whether a clause tells of nothing that happened at the table. Raises Question if that is not clear."""
    cards, recent = having(clause.things, Role.CARD, Role.HALF), story.recent_cards(RECENT_MOVES)
    new = [each for each in cards if story.seen.isdisjoint(each.cards)]
    is_recent = all(recent.intersection(each.cards) for each in cards)
    is_a_move = any(verb.verbs[0] not in ("make", "count", "keep", "score") for verb in clause.verbs)
    match mood:
        case Mood.QUESTION:
            is_asked_of_it = clause.sentence.has(Role.QUESTION, Role.JUDGE, Role.MODAL, Role.TALK, Role.REPORT)
            if story.glossary.takes_up and not clause.things and all(verb.means("win") for verb in clause.verbs):
                return True
            is_harmless = (is_recent or not (new or is_a_move)) and (is_asked_of_it or not (cards or is_a_move))
            return _unless(is_harmless, clause, Key("asked-not-told"))
        case Mood.UNSURE:
            if _is_an_outcry(clause, story):
                return True
            has_things = any(each.things or each.verbs for each in clause.sentence.clauses)
            return _unless(not has_things and clause.sentence.has(*_ABOUT_THE_GAME), clause, Key("told-unsurely"))
        case Mood.SUPPOSITION:
            return True
        case Mood.POSSIBILITY:
            is_supposed = clause.sentence.has(Role.SUPPOSE)
            return _unless(
                is_supposed
                or not (clause.things or _makes_a_move(clause, story) or clause.means("wake", "discard", "block")),
                clause,
                Key("asked-not-told"),
            )
        case Mood.OPINION:
            return _is_mere_opinion(clause, story, is_recent or (not new and not is_a_move))
        case Mood.DENIAL:
            _unless(not _denies_what_was_asked(clause, story), clause, Key("say-what-was-held"))
            return _unless(_is_plain_denial(clause, story), clause, Key("denied-unclearly"))
        case Mood.REASON if not clause.has(Role.SCORE, Role.SAYING) and not clause.means("have"):
            if (
                cards
                and not is_a_move
                and (is_recent or (not new and not clause.subjects and _is_only_a_cause(clause)))
            ):
                return True
            if not (clause.things or is_a_move) or (not cards and clause.has(Role.UNKNOWN) and not is_a_move):
                return True
    return _is_small_talk(clause, story, is_recent and not is_a_move)


def _denies_what_was_asked(clause: Clause, story: Story) -> bool:
    """ "Max had no sevens" accuses him, if it was he who asked for them."""
    seats = {seat for subject in clause.subjects for seat in subject.seats}
    asked = [made for made in story.moves if made.sense and "ask" in made.sense.verbs]
    is_of_asker = any(made.seat in seats for made in asked[-1:]) or (
        bool(asked) and not seats and clause.opener == Role.BUT
    )
    return story.glossary.takes_up and clause.means("have") and is_of_asker


def _is_only_a_cause(clause: Clause) -> bool:
    """As in "because of the dog"."""
    return len(clause.mentions) == 1 and not clause.verbs


def is_colour(clause: Clause, story: Story) -> bool:
    """Whether a clause that names nothing only adds to a sentence whose other clauses tell the moves.

    It cannot hide a move where every move needs a card to be named: "Eli pounced, and stole the moon queen".
    """
    latest, clauses = story.latest, clause.sentence.clauses
    moves = [sense for sense in story.glossary.senses if sense.kind == events.MOVE and sense.card is None]
    is_past_unseen = latest is not None and bool(latest.cards)
    if any(not each.move.blanks or (each.move.blanks[0].pick == "exactly" and not is_past_unseen) for each in moves):
        return False
    if story.glossary.takes_up and clause.verbs:
        return False
    if clause.has(Role.ALSO, Role.BACK, Role.PASSIVE) or any(each.role != Role.SOME_CARD for each in clause.things):
        return False
    if any(_is_a_slip(clause, word, story) for word in having(clause.mentions, Role.UNKNOWN)):
        return False
    if clause.has(Role.UNKNOWN) and (clause.line.is_note or clause.has(Role.POINTS) or clause.means("score", "get")):
        return False  # the word may be a number
    later = [each for each in clauses if each.start > clause.start]
    is_lead_in = any(each.has(Role.CARD, Role.HALF) for each in later) and all(
        each.role != Role.PLAYER for each in later[0].subjects
    )
    if clause.means("discard", "steal", "attack", "block", "pass") or (
        clause.things and clause.verbs and not is_lead_in
    ):
        return False
    if (
        clause.opener == Role.THAT or not (story.moves or clause.verbs or clause.has(Role.UNKNOWN))
    ) and not clause.subjects:
        return True
    is_attacked = latest is not None and latest.sense is not None and latest.sense.is_aimed
    is_by_another = any(latest is None or each.seats != (latest.seat,) for each in having(clause.subjects, Role.PLAYER))
    if is_attacked and clause.subjects and not (is_lead_in and later[0].verbs):
        return False
    is_aftermath = clause is not clauses[0] and not is_by_another and any(each.things for each in clauses)
    return is_lead_in or (is_aftermath and (clause.has(Role.TURN) or not clause.means("play", "wake", "take")))


def _unless(is_harmless: bool, clause: Clause, key: Key) -> bool:
    if not is_harmless:
        raise Question([clause], key)
    return True


def _is_an_outcry(clause: Clause, story: Story) -> bool:
    """A "no!" or a "wait" that opens a message, from someone who has no move of their own to correct."""
    is_first = not clause.line.text[: clause.start].strip() and len(clause.text.split()) < 4
    is_bystander = story.latest is not None and clause.line.speaker not in (events.NOBODY, story.latest.seat)
    return is_first and is_bystander and not (clause.things or clause.verbs)


def _is_mere_opinion(clause: Clause, story: Story, is_about_the_told: bool) -> bool:
    latest = story.latest
    has_points = clause.has(Role.SCORE) or (clause.has(Role.NUMBER) and clause.means("score"))
    is_of_a_hand = not story.moves and bool(story.held) and story.glossary.declared.layout.points is not None
    if is_of_a_hand and story.glossary.takes_up and clause.has(Role.NUMBER):
        raise Question([clause], Key("asked-not-told"))  # it may be what the hand is said to count
    if has_points and not (story.has_points or clause.has(Role.NOT, Role.JUDGE, Role.MODAL)):
        speakers = {seat for each in clause.sentence.clauses for subject in each.subjects for seat in subject.seats}
        if latest and speakers <= {latest.seat}:
            return False  # a player's word for their own points is their claim
        raise Question([clause], Key("asked-not-told"))
    is_plain = not clause.has(Role.NOT, Role.MODAL, Role.JUDGE)
    is_showdown = not story.moves and story.glossary.declared.layout.winners is not None
    if is_plain and clause.means("win") and (is_showdown or not clause.things):
        return False  # it is a claim, whoever makes it
    if is_plain and not clause.things and _makes_a_move(clause, story):
        raise Question([clause], Key("asked-not-told"))
    is_a_rule = clause.has(Role.NOT, Role.MODAL) and (clause.means("have", "be") or not clause.verbs)
    is_harmless = is_about_the_told or is_a_rule or (clause.has(Role.NOT) and clause.has(Role.JUDGE, Role.MODAL))
    return _unless(is_harmless, clause, Key("asked-not-told"))


def _is_plain_denial(clause: Clause, story: Story) -> bool:
    """It denies one thing, and takes back nothing that has been told."""
    latest, recent = story.latest, story.recent_cards(1)
    seats = {seat for subject in clause.subjects for seat in subject.seats}
    is_of_latest = (
        latest is not None and (latest.seat in seats or not seats) and clause.line.speaker in (-1, latest.seat)
    )
    cards = having(clause.things, Role.CARD)
    if _is_an_outcry(clause, story):
        return True
    if clause.line.is_note and clause.verbs and clause.mentions[0] is clause.verbs[0] and clause.things:
        return False  # "tells Cleo no reds" is a move, with the denial inside it
    if clause.opener == Role.THAT and not clause.things and latest and clause.sentence.clauses[0] is not clause:
        return not clause.means("play", "discard", "wake", "be")  # "a 5 and a 7, which don't match"
    if not clause.things and not clause.has(Role.VERB, Role.UNKNOWN, Role.TALK):
        has_things = any(each.things for each in clause.sentence.clauses)
        is_explained = clause.sentence.has(Role.SUPPOSE, Role.JUDGE, Role.REPORT, Role.TALK)
        return is_explained or not (is_of_latest or (has_things and not clause.subjects))
    if (
        is_of_latest
        and (clause.means("play", "discard", "wake", "be") or (clause.means("have") and clause.opener == Role.BUT))
        and any(each.cards[0] in recent for each in cards)
    ):
        return False
    if (
        is_of_latest
        and len(cards) == 1
        and not (clause.has(Role.VERB) or clause.subjects)
        and any(each.cards[0] in story.recent_cards(2) for each in cards)
    ):
        return False  # "a 5, not a 6" may correct the move before
    others = [each for each in cards if each.cards[0] not in recent]
    return len(others) < 2 and not (clause.has(Role.UNKNOWN) and cards)


def _makes_a_move(clause: Clause, story: Story) -> bool:
    """A verb is enough for a move that has no blanks, and for one with cards that nobody saw."""
    cues = {verb.verbs[0] for verb in clause.verbs} - VAGUE
    whole = (each for each in story.glossary.senses if all(blank.pick == "exactly" for blank in each.move.blanks))
    return any(cues & sense.verbs for sense in whole if sense.card is None)


def _only_names_again(clause: Clause, story: Story) -> bool:
    """ "…the jack of clubs, which is the left bower"."""
    is_known = all(each.role == Role.CARD and story.seen.issuperset(each.cards) for each in clause.things)
    is_said_of_it = (
        clause.opener in (Role.THAT, Role.BUT) and clause.means("be") and not (clause.subjects or clause.verbs)
    )
    return is_said_of_it and is_known and not clause.has(Role.UNKNOWN)


def _is_small_talk(clause: Clause, story: Story, is_about_the_told: bool) -> bool:
    if story.glossary.takes_up and _only_names_again(clause, story):
        return True
    if story.glossary.takes_up and clause.has(Role.GAME_WORD) and clause.things:
        return False  # a setting in words that are not known
    is_scene = clause.has(Role.GAME) or (clause.sentence.has(Role.GAME) and not (clause.subjects or clause.verbs))
    is_vague = all(each.role in _VAGUE_THINGS or each.is_spelt for each in clause.things)
    is_idle = all(verb.verbs[0] in ("play", "get") for verb in clause.verbs) and not clause.means("begin")
    if (
        is_scene
        and is_vague
        and is_idle
        and not story.moves
        and not any(each.has_article and each.cards for each in clause.things)
    ):
        return not clause.has(Role.TURN, Role.MIDGAME)
    if clause.things:
        return clause.has(Role.TALK) and is_about_the_told and not clause.has(Role.SCORE, Role.SAYING, Role.NUMBER)
    if clause.has(Role.TALK) and clause.means("begin", "give") and not having(clause.subjects, Role.PLAYER):
        return True
    is_nameless = not (clause.subjects or clause.has(Role.PLAYER))
    if is_nameless and clause.has(Role.GAME) and all(verb.means("deal") for verb in clause.verbs) and clause.verbs:
        return True  # "this is a no-pass deal"
    if _makes_a_move(clause, story) or clause.means("deal", "begin", "win", "beat") or clause.has(Role.MIDGAME):
        return False
    sentence = clause.sentence
    named = {
        seat for each in sentence.clauses for mention in (*each.subjects, *each.mentions) for seat in mention.seats
    }
    is_roll_call = len(named) == len(story.log.players) and not any(each.things for each in sentence.clauses)
    is_setting = not story.moves and (sentence.has(Role.GAME) or is_roll_call) and not clause.has(Role.TURN)
    if clause.has(Role.TALK) or is_setting or (clause.has(Role.GAME) and not clause.verbs):
        return True
    if not clause.has(Role.UNKNOWN) or any(each.things or each.verbs for each in sentence.clauses):
        return False
    if any(_is_a_slip(clause, word, story) for word in having(clause.mentions, Role.UNKNOWN)):
        return False
    is_personal = any(_has_people(each.subjects, each.mentions) for each in sentence.clauses)
    is_long = len(clause.line.text[sentence.clauses[0].start : sentence.clauses[-1].end].split()) > 2
    return sentence.has(*_ABOUT_THE_GAME) or (is_long and not is_personal and not clause.line.is_note)


def _has_people(subjects: Sequence[Mention], others: Sequence[Mention]) -> bool:
    is_dummy = bool(others) and others[0].role == Role.IT and others[0].link == Link.NONE  # "it was late"
    return any(each.role != Role.EVERYONE for each in subjects) or bool(having(others[is_dummy:], *_PEOPLE))


def _is_a_slip(clause: Clause, word: Mention, story: Story) -> bool:
    return misspelling(typed(clause, word), story) is not None
