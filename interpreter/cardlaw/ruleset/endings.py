"""Whether a variant ends the game, or names its winners, by something that written points cannot show."""

from __future__ import annotations

from cardlaw.ruleset.after_rows import after_rows
from cardlaw.ruleset.mentions import named_parts, texts_in
from cardlaw.ruleset.scoring_places import bodies
from cardlaw.ruleset.sheet_basis import TOTALS, callable_parts, names_of, reached, words_in
from cardlaw.ruleset.shipped import is_shipped
from cardlaw.ruleset.sources import Chain, document
from cardlaw.ruleset.statement_lines import lines_of, new_lines, words
from cardlaw.ruleset.yaml_reader import Section

_ENDS = "end the game"
_WHO_MOVED = {"turn", "last-move"}


def variants_after(section: str, sources: Chain) -> Chain:
    """A user's files after the one that brought the section in."""
    if all(map(is_shipped, sources)):
        return ()
    first = next((at for at, file in enumerate(sources) if section in document(file)[0]), len(sources))
    return tuple(file for file in sources[first + 1 :] if not is_shipped(file))


def shows_the_end(merged: Section, sources: Chain, section: str) -> bool:
    """Of a `sheet` or a `pad`. It goes by the words of the logic, and in doubt says no."""
    own = variants_after(section, sources)
    if not own:
        return True
    spec, scoring = merged[section] or {}, merged.get("scoring") or {}
    parts, definitions = callable_parts(merged), named_parts(merged, ("define", "tables"))
    on_paper = [spec.get("do"), *(each.text for each in after_rows(merged, sources) if section == "sheet")]
    lines = [
        (text, line)
        for _, body in bodies(merged, with_conditions=True)
        for text in texts_in(body)
        for line in lines_of(text)
    ]
    run = [*on_paper, *map(parts.get, reached(words_in(spec.get("do")), parts))]
    kept = {line.sets for part in run for text in texts_in(part) for line in lines_of(text)}
    unseen = names_of(merged, "zones", "variables") - kept - words_in(spec.get("sums-in")) | _WHO_MOVED
    results = [scoring.get(name) for name in ("ends", "winners", "score")]
    asked = {word for _, line in lines if line.statement == _ENDS for word in words(line.under)}
    deciding = reached(asked.union(*map(words_in, results)), definitions)
    texts = [text for part in (*results, *map(definitions.get, deciding)) for text in texts_in(part)]
    reads = [words_in(text.saying(text)) for text in texts if text.file in own]
    says_how = any(text.file in own for text in texts_in(spec.get("do")))
    for text, line in lines:
        is_deciding = line.statement == _ENDS or line.sets in deciding - TOTALS
        if is_deciding and text.file in own and line in new_lines(text):
            if not (says_how or text in on_paper):
                return False
            reads.append(words(f"{line.under} {line.statement}"))
    return all(unseen.isdisjoint(reached(each, definitions)) for each in reads)
