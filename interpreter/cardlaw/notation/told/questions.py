"""What the reader asks where it would otherwise have to guess."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardlaw.model.errors import Choice, Doubt, nearest
from cardlaw.model.events import ANY_ENTRY, ANY_RULE, NO_FAULT, Leap
from cardlaw.model.speech import Key, listing, say
from cardlaw.notation.told.clauses import Clause
from cardlaw.notation.told.mentions import Mention, Role
from cardlaw.notation.told.story import Story
from cardlaw.notation.told.work import SPELLING_WORK

LONGEST_QUOTE = 120
_WORTH_SUGGESTING = (Role.CARD, Role.VALUE, Role.VERB, Role.SOME_CARD)


class Question(Exception):
    """`choices` are the possible readings, each as lines of the plain notation."""

    def __init__(self, clauses: Sequence[Clause], key: Key, choices: Sequence[str] = (), **values: object) -> None:
        self.clauses = [clause for clause in clauses if clause.line is clauses[0].line]
        self.key = key
        self.choices = list(dict.fromkeys(choices))
        self.values = values
        self.hint = ""

    def doubt(self, lang: str) -> Doubt:
        line, start, end = self.clauses[0].line, self.clauses[0].start, self.clauses[-1].end
        words = line.text[start:end].strip(" ,;:-")[:LONGEST_QUOTE]
        parts = [say(lang, self.key, words=words, **self.values), self.hint]
        if self.choices:
            shown = [say(lang, "quoted", words=choice.replace("\n", "; ")) for choice in self.choices]
            parts.append(say(lang, "is-it", readings=listing(shown, lang, either=True)))
        before, after = line.text[:start].strip(" ,"), line.text[end:].lstrip(" ,.!")
        around = (line.before + before if before else "", line.before + after if after else "")
        choices = (Choice(choice, "\n".join(filter(None, (around[0], choice, around[1])))) for choice in self.choices)
        return Doubt(line.number, " ".join(filter(None, parts)), tuple(choices))


def about_points(question: Question, story: Story) -> Question:
    """Where a count is in dispute, no move is missing: the way on is a layout or a score sheet."""
    clause, declared, lang = question.clauses[0], story.glossary.declared, story.words.lang
    is_a_count = clause.has(Role.SCORE) or (clause.has(Role.NUMBER) and clause.means("score", "count", "trick"))
    if question.key != "not-a-move" or question.choices or not (is_a_count and story.glossary.takes_up):
        return question
    ways = []
    if declared.layout.points is not None:
        texts = declared.document["layout"].get("remark") or ""
        remark = " ".join(str(texts.get(lang, texts.get("en", "")) if isinstance(texts, Mapping) else texts).split())
        ways += [say(lang, "count-by-layout", game=declared.name), "" if "{" in remark else remark]
    if declared.document.get("sheet"):
        ways.append(say(lang, "count-by-sheet", game=declared.name))
    asked = Question(question.clauses, Key("count-not-read"))
    asked.hint = " ".join(filter(None, ways)) or question.hint
    return asked


def typed(clause: Clause, mention: Mention) -> str:
    return clause.line.text[mention.start : mention.end][:LONGEST_QUOTE]


def misspelling(word: str, story: Story) -> str | None:
    """The name, card or cue of this game that a word is nearly."""
    story.budget.spend(SPELLING_WORK)
    glossary, players = story.glossary, story.log.players
    own = glossary.language
    known = [
        each[0] for each, mention in glossary.words.items() if len(each) == 1 and mention.role in _WORTH_SUGGESTING
    ]
    spellings = (text for kind in glossary.declared.deck.kinds for text in kind.words.get(own.code, ()))
    as_written = {"".join(own.tokens(text)): text for text in (*known, *spellings, *players)}
    match = nearest("".join(own.tokens(word)), [*known, *("".join(own.tokens(name)) for name in players)], closely=True)
    return as_written[match] if match else None


def ask_if_miscounted(story: Story, question: Question) -> None:
    """The claim that was just taken down may not be the one that was meant."""
    doubt = question.doubt(story.words.lang)
    story.log.leaps.append(Leap(story.log.events[-1].line, "claim", doubt.line, doubt.message))


def ask_if_out_of_turn(story: Story, question: Question) -> None:
    """What is in doubt may make any move seem out of turn."""
    doubt = question.doubt(story.words.lang)
    story.log.leaps.append(Leap(ANY_ENTRY, "turn-order", doubt.line, doubt.message))


def ask_if_faulted(story: Story, question: Question) -> None:
    """What is in doubt may excuse any fault."""
    doubt = question.doubt(story.words.lang)
    story.log.leaps.append(Leap(ANY_ENTRY, ANY_RULE, doubt.line, doubt.message))


def ask_unless_faulted(story: Story, question: Question) -> None:
    """What is in doubt may have hidden a fault, so a log with none is not passed."""
    doubt = question.doubt(story.words.lang)
    story.log.leaps.append(Leap(0, NO_FAULT, doubt.line, doubt.message))


def ask_in_any_case(story: Story, question: Question) -> None:
    """What is in doubt may have caused a fault, or hidden one."""
    ask_if_faulted(story, question)
    ask_unless_faulted(story, question)
