"""Notes on a request that a variant has added it to the base's course of play."""

from __future__ import annotations

import re
from dataclasses import replace

from cardlaw.language.changes import callers
from cardlaw.language.checking.checker import Checker
from cardlaw.language.runtime.flow import Request

_INHERITED = re.compile(r"\binherited\b")


def as_added(checker: Checker, request: Request, in_rule: str) -> Request:
    """Where it comes by a step of the base, the house rule is cited in place of the rule that the step names."""
    names, texts = checker.names, checker.blocks_entered
    bringers = callers(texts)
    own = next((text for text in texts if text.file in bringers and text.file in names.rules_of_variants), None)
    if own is None or not names.is_own(own):
        return request
    is_an_addition = own.replaced is None or bool(_INHERITED.search(own))
    if not is_an_addition and any(texts[0] is step.body for step in names.steps.values()):
        return request  # the turn itself, written anew
    changes = [each for each in checker.changes if any(text is own for text in each.texts)]
    prepared = frozenset(each.variable for each in changes if own.file in callers(each.texts))
    request, rules = replace(request, added=True, prepared=prepared), names.rules_of_variants[own.file]
    rules = (in_rule,) if in_rule in rules else rules
    if is_an_addition and len(rules) == 1 and not (names.is_own(texts[-1]) or request.optional):
        return replace(request, rule=rules[0], in_place_of=request.rule)
    return request
