"""Keeps the shipped rulesets compiled between runs, so that checking one log needs neither YAML nor Lark."""

from __future__ import annotations

import marshal
import os
import pickle
import sys
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from cardlaw.model.cache import keep, kept
from cardlaw.model.collector import SeldomCollecting
from cardlaw.model.speech import LANGUAGES
from cardlaw.ruleset.declaration import Declaration
from cardlaw.ruleset.shipped import is_current, is_shipped, translation_files
from cardlaw.ruleset.sources import Chain

_PACKAGE = Path(__file__).parent.parent


@cache
def _compiler_stamp() -> str:
    """Changes whenever the code that compiles a ruleset does."""
    paths = sorted(
        os.path.join(folder, name)
        for layer in ("model", "language", "ruleset")
        for folder, _, names in os.walk(_PACKAGE / layer)
        for name in names
        if not folder.endswith("__pycache__")
    )
    return repr([sys.version, LANGUAGES, *((status.st_mtime_ns, status.st_size) for status in map(os.stat, paths))])


@lru_cache(maxsize=64)
def declared(chain: Chain) -> Declaration:
    if not (all(map(is_shipped, chain)) and _PACKAGE.is_dir()):
        return _compiled(chain)
    name = _name(chain)
    if content := kept(name, _stamp(chain)):
        with suppress(Exception):  # whatever is wrong with it, it is made anew
            if (declaration := _unpacked(content)).sources == chain:
                return declaration
    declaration = _compiled(chain)
    keep(name, _stamp(chain), _packed(declaration))
    return declaration


def fill(chain: Chain) -> None:
    """See that a shipped ruleset need not be compiled later. If the cache has it, it is not loaded."""
    if not kept(_name(chain), _stamp(chain)):
        declared(chain)


def _name(chain: Chain) -> str:
    return Path(chain[-1].name).stem + ("" if is_current(chain[-1]) else "-format-1")


def _stamp(chain: Chain) -> str:
    files = [each for file in chain for each in (file, *translation_files(file).values())]
    return _compiler_stamp() + repr([zlib.crc32(file.text.encode()) for file in files])


def _compiled(chain: Chain) -> Declaration:
    from cardlaw.ruleset.build import declare  # a run that finds its ruleset in the cache needs no compiler

    with SeldomCollecting():
        return declare(chain)


def _packed(declaration: Declaration) -> bytes:
    """Pickle takes everything but code, and marshal takes that."""
    from pickletools import optimize  # or all that unpickling builds on the way stays in memory until it is done

    rest = replace(declaration, program=declaration.program._replace(code=None))  # type: ignore[arg-type]
    return optimize(pickle.dumps((marshal.dumps(declaration.program.code), rest)))


def _unpacked(content: bytes) -> Declaration:
    code, rest = pickle.loads(content)
    declaration: Declaration = replace(rest, program=rest.program._replace(code=marshal.loads(code)))
    return declaration
