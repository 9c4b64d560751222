"""Compiles a ruleset a second time, so that it records which parts of some of its files run."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from cardlaw.language.checking import hidden_names
from cardlaw.language.checking.applying import NOTHING_THERE
from cardlaw.language.checking.checker import Checker
from cardlaw.language.checking.scope import Scope
from cardlaw.language.marks import Marker, Site
from cardlaw.language.operations import Action
from cardlaw.language.optimiser.passes import Optimiser
from cardlaw.language.runtime.flow import Block
from cardlaw.language.source import Snippet, SourceFile
from cardlaw.language.syntax import Node, whole
from cardlaw.language.tree import Do, Expr, Local, Statement
from cardlaw.language.types import TEXT, Type
from cardlaw.model.errors import Mistake
from cardlaw.ruleset.build import draft
from cardlaw.ruleset.builder import Builder
from cardlaw.ruleset.declaration import FlowSpec, Move
from cardlaw.ruleset.ruleset import Ruleset
from cardlaw.ruleset.sections import by_language, entries
from cardlaw.ruleset.sources import document
from cardlaw.ruleset.touched import variants_in
from cardlaw.ruleset.yaml_reader import Section


class Marked(NamedTuple):
    """Playing by `rules`, with any options, adds the sites that are passed to `hits`."""

    rules: Ruleset
    sites: list[Site]
    hits: set[Site]
    hidden_names: list[Mistake]


def marked(rules: Ruleset, files: Collection[SourceFile], *, levels: bool = False) -> Marked:
    doubted = [] if levels else [file for file in variants_in(rules.declared.sources) if file in files]
    marker, hidden = Marker(files, levels=levels, doubted=doubted), list[Mistake]()
    declared, mistakes = draft(rules.declared.sources, partial(_MarkingBuilder, marker, hidden))
    if declared is None or mistakes:  # the marks took it past a limit
        return Marked(rules, [], set(), hidden)
    return Marked(Ruleset(declared, ()).with_options(rules.options), [*marker.sites.values()], marker.hits, hidden)


class PartName(NamedTuple):
    section: str
    name: str


def part_of(site: Site) -> PartName:
    """The entry of its file in which a site stands."""
    text = site.at.snippet
    parts = [
        PartName(section, name)
        for section, content in entries(document(text.file)[0])
        if isinstance(content, dict)
        for name, _ in entries(content)
        if name.start <= text.start
    ]
    return parts[-1] if parts else PartName("", "")


def is_logic(site: Site) -> bool:
    """Whether play is expected to come to it. The zone that a move chooses from may never be worked out."""
    text = site.at.snippet
    moves = [move for _, move in entries(document(text.file)[0].get("moves")) if move]
    sources = [each for move in moves for _, each in entries(move.get("choose")) if each]
    phrases = [each for move in moves for texts in by_language(move.get("say")).values() for each in texts]
    is_choice = any(each.start == text.start for each in (*sources, *phrases))  # a phrase may imply its `choose`
    return not is_choice and part_of(site).section in ("moves", "rules", "steps", "define", "claims", "scoring")


class _PlacingChecker(Checker):
    """Tells the marker where expressions come from."""

    def __init__(self, plain: Checker, marker: Marker, hidden: list[Mistake]) -> None:
        super().__init__(plain.names, plain.node_checks)
        self.marker = marker
        self.hidden = hidden

    def check(self, node: Node, scope: Scope, hint: Type | None = None) -> Expr:
        known = len(self.hidden)
        expr = super().check(node, scope, hint)
        if node.kind == "choice":
            self.marker.choices[expr] = node
        if node.kind in ("and", "or"):
            self.marker.joints[expr] = node
        is_own = node.snippet.file in self.marker.files
        if is_own and len(self.hidden) == known and (found := hidden_names.mistake(node, scope, expr)):
            self.hidden.append(found)
        return expr

    def expand(self, body: Snippet, node: Node, scope: Scope, hint: Type | None) -> Expr:
        return self.placed(body, super().expand(body, node, scope, hint))

    def placed(self, text: Snippet, expr: Expr) -> Expr:
        """An empty span is a default that nobody wrote, and a local or `nothing` stands in many places at once."""
        if text.end > text.start and not isinstance(expr, Local) and expr is not NOTHING_THERE:
            self.marker.texts.setdefault(expr, []).append(text)
        return expr


class _MarkingBuilder(Builder):
    checker: _PlacingChecker

    def __init__(self, marker: Marker, hidden: list[Mistake], document: Section, top: Snippet) -> None:
        super().__init__(document, top)
        self.marker = marker
        self.checker = _PlacingChecker(self.checker, marker, hidden)
        self.optimiser = Optimiser(self.names, self.checker.local)

    def fused(self, move: Move, flow: FlowSpec) -> Move:
        return move

    def entering(self, move: Snippet) -> list[Statement]:
        return [Do(Action.MARK, (), whole(move))]

    def expression(self, text: Snippet, scope: Scope, type: Type) -> Expr:
        return self.checker.placed(text, super().expression(text, scope, type))

    def compiled(self, params: Sequence[Local], value: Expr, at: Snippet) -> Block:
        """A sentence decides nothing, so it is not marked."""
        is_marked = self.is_for_play and value.type != TEXT
        return super().compiled(params, self.marker.expression(value) if is_marked else value, at)

    def routine(self, params: Sequence[Local], blanks: Sequence[Local], body: list[Statement]) -> Block:
        return super().routine(params, blanks, self.marker.block(body) if self.is_for_play else body)

    def checks(self, params: Sequence[Local], blanks: Sequence[Local], body: list[Statement]) -> Block:
        return super().checks(params, blanks, self.marker.block(body))
