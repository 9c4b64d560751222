"""Finds the files of a ruleset: the one that was named, and all that it extends or uses."""

from __future__ import annotations

import json
import os
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardlaw.language.source import Snippet, SourceFile
from cardlaw.model import files_read, limits
from cardlaw.model.cache import keep, kept
from cardlaw.model.errors import Mistake, RulesetError
from cardlaw.ruleset.migration import LATEST_FORMAT, format_of, needs_old_base
from cardlaw.ruleset.shipped import (
    PARTS,
    in_format_1,
    is_reserved,
    is_shipped,
    shipped_bases,
    shipped_file,
    shipped_names,
    translation_files,
)
from cardlaw.ruleset.yaml_reader import Section, own_name, read_documents

SUFFIXES = (".yaml", ".yml")
MOST_GUESSES = 4
_SMALL_WORDS = {"a", "the", "of", "by", "em"}
Chain = tuple[SourceFile, ...]  # in the order in which they are laid over one another


def source_file(name: str, content: bytes) -> SourceFile:
    if len(content) > limits.RULESET_BYTES:
        raise RulesetError([Mistake(name, 1, 1, f"A ruleset can be {limits.RULESET_BYTES // limits.MB} MB at most.")])
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RulesetError([Mistake(name, line, 1, "This line is not in UTF-8. Save the file as UTF-8.")]) from None
    return SourceFile(name, text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " "))


def read_file(path: Path) -> SourceFile:
    files_read.note(path)
    try:
        with path.open("rb") as stream:
            return source_file(str(path), stream.read(limits.RULESET_BYTES + 1))
    except OSError as error:
        raise RulesetError(f"The ruleset {path} cannot be read: {error.strerror}.") from None


@lru_cache(maxsize=64)
def document(file: SourceFile) -> tuple[Section, tuple[Mistake, ...]]:
    """What a file says, less whatever breaks the schema; and those mistakes."""
    from cardlaw.ruleset.schema import conforming  # a run that finds its ruleset in the cache reads no file
    from cardlaw.ruleset.short_forms import written_out

    mistakes: list[Mistake] = []
    documents = read_documents(file, mistakes)
    if len(documents) != 1 or not isinstance(documents[0], dict) or not documents[0]:
        raise RulesetError([file.mistake(0, "A ruleset is one mapping of 'key: value' lines, starting with 'name:'.")])
    found = written_out(documents[0], mistakes)
    # The tests hold the shipped files to the schema, which spares every run the import of jsonschema.
    if not is_shipped(file):
        found = conforming(found, Snippet.at("", file, 0, 0), mistakes)
    if translated := translation_files(file):
        words = {
            Snippet.at(lang, each, 0, 0): written_out(read_documents(each, mistakes)[0], mistakes, is_translation=True)
            for lang, each in translated.items()
        }
        found = {**found, Snippet.at("translations", file, 0, 0): words}
    return found, tuple(mistakes)


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))


def texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for part in (value.values() if isinstance(value, dict) else value) for text in texts(part)]
    return [value] if value else []


@cache
def titles() -> dict[str, str]:
    """The shipped games by each of their titles. Reading them all takes long, so that is kept between runs."""
    files = [each for file in map(shipped_file, shipped_names()) for each in (file, *translation_files(file).values())]
    stamp = repr([(file.name, zlib.crc32(file.text.encode())) for file in files])
    found: dict[str, str] = json.loads(kept("titles", stamp) or "{}")
    if found:
        return found
    for name in sorted(shipped_names(), key=is_reserved):  # so that no later game takes a title away
        own, _ = document(shipped_file(name))
        for section in (own, *own.get("translations", {}).values()):
            found.update({_slug(title): name for title in texts(section.get("title"))})
    keep("titles", stamp, json.dumps(found).encode())
    return found


def find(name: str, folder: Path | None, but: Chain = ()) -> SourceFile:
    """A file in `folder` or a shipped ruleset, by name or title. With no folder, no file is looked at.

    The files in `but` are asking for a base, so a shipped ruleset of their own name is meant.
    """
    is_path, slug = name.lower().endswith(SUFFIXES), _slug(name)
    if not is_path and is_reserved(slug):
        return shipped_file(slug)
    is_shipped_name = not is_path and slug in shipped_names()
    passed_over = {Path(os.path.normpath(each.name)) for each in but} if is_shipped_name else set()
    if folder is not None and (path := _in_folder(name, folder, passed_over)):
        return read_file(path)
    if is_path and folder is not None:
        raise RulesetError(f"There is no file '{os.path.normpath(folder / name)}'.")
    if is_shipped_name or slug in titles():
        return shipped_file(slug if is_shipped_name else titles()[slug])
    if folder is not None and os.path.isfile(folder / name):
        raise RulesetError(
            f"'{name}' is not read as a ruleset, because its name does not end in .yaml or .yml. "
            "If it is a log, give it to 'cardlaw check'."
        )
    beside = "" if folder is None else f", and no file '{name}.yaml' beside this one"
    raise RulesetError(f"There is no shipped ruleset '{name}'{beside}.{_way_out(slug)}")


def nearest_games(spellings: Sequence[str], *, is_surely_a_game: bool) -> list[str]:
    """The shipped games that may be meant. A word that can only be a game's name may be spelt by ear."""
    from difflib import get_close_matches

    known = {**titles(), **{name: name for name in shipped_names()}}
    near = [each for slug in spellings for each in get_close_matches(slug[:80], known, cutoff=0.78)]
    if not near and is_surely_a_game:
        near = [each for each in known if len(_by_ear(each)) > 1 and _by_ear(each) in map(_by_ear, spellings)]
    return list(dict.fromkeys(known[each] for each in near))[:MOST_GUESSES]


def _by_ear(slug: str) -> str:
    """Its consonants, with those that often sound alike as one."""
    consonants = re.sub("[aeiouyh-]", "", slug).translate(str.maketrans("cqz", "kks"))
    return re.sub(r"(.)\1+", r"\1", consonants)


def _way_out(slug: str) -> str:
    """The shipped games whose names or titles are nearest, and what to do if none is meant."""
    from difflib import get_close_matches

    known = {**titles(), **{name: name for name in shipped_names()}}
    words = set(slug.split("-"))
    near = [
        *get_close_matches(slug[:80], known, cutoff=0.7),
        *(each for each in known if words & set(each.split("-")) - _SMALL_WORDS),
    ]
    games: dict[str, str] = {}
    for each in near:
        games.setdefault(known[each], f"'{each}'" if each == known[each] else f"'{known[each]}' (also called {each})")
    guess = f" Did you mean {' or '.join(list(games.values())[:MOST_GUESSES])}?" if games else ""
    return f"{guess} 'cardlaw rules' lists the games, and 'cardlaw new' begins a file for another."


def _in_folder(name: str, folder: Path, passed_over: set[Path]) -> Path | None:
    is_path = name.lower().endswith(SUFFIXES)
    try:
        for guess in [name] if is_path else [stem + suffix for stem in (name, _slug(name)) for suffix in SUFFIXES]:
            if (path := Path(os.path.normpath(folder / guess))) not in passed_over and (folder / guess).is_file():
                return path
        # A variant that was saved under another file name still has its `name:`.
        for path in [] if is_path else sorted(path for suffix in SUFFIXES for path in folder.glob(f"*{suffix}")):
            if path not in passed_over and _slug(name) == _name_in(path):
                return path
    except (OSError, ValueError):
        pass
    return None


def titles_in(folder: Path) -> dict[str, str]:
    """The user's rulesets in a folder, by their names, their files' names and their titles."""
    found: dict[str, str] = {}
    with suppress(OSError, ValueError):
        for path in sorted(path for suffix in SUFFIXES for path in folder.glob(f"*{suffix}")):
            with suppress(RulesetError):
                own = document(read_file(path))[0] if _name_in(path) else {}
                if "format" in own:
                    found |= {_slug(title): path.name for title in (*texts(own.get("title")), own["name"], path.stem)}
    return (
        {title: name for title, name in found.items() if title not in titles() and title not in shipped_names()}
        if found
        else {}
    )


def _name_in(path: Path) -> str | None:
    with suppress(RulesetError):
        if path.is_file() and (own := own_name(read_file(path))):
            return _slug(own)
    return None


def standing_in(files: Chain) -> list[SourceFile]:
    """The user's own files that were found under the name of a shipped ruleset."""
    own = [file for file in files if not is_shipped(file)]
    names = {file: {_slug(Path(file.name).stem), _slug(own_name(file) or "")} for file in own}
    return [file for file in own if any(name in shipped_names() and not is_reserved(name) for name in names[file])]


def chain(file: SourceFile, *, from_disk: bool, above: Chain = ()) -> Chain:
    """The file with all that it builds on. Only a file that came from disk may name others there."""
    if is_shipped(file):
        return (*dict.fromkeys(each for base in shipped_bases(file) for each in chain(base, from_disk=False)), file)
    own, mistakes = document(file)
    folder = Path(file.name).parent if from_disk else None
    uses = own.get("uses") or []
    below: list[SourceFile] = []
    for name in filter(None, [own.get("extends"), *([uses] if isinstance(uses, str) else uses)]):
        try:
            uses_part = name is not own.get("extends") and is_part(name, folder, file)
            found = shipped_file(name, PARTS) if uses_part else find(name, folder, (*above, file))
            base = _of_its_time(found, own, uses_part)
            if any(base.text == each.text for each in (*above, file)):
                circle = " → ".join(each.name for each in (*above, file, base))
                raise RulesetError(f"These rulesets extend one another in a circle: {circle}.")
            if len(above) + len(below) >= limits.EXTENDS_CHAIN:
                raise RulesetError(f"A ruleset can build on {limits.EXTENDS_CHAIN} others at most.")
            below += [each for each in chain(base, from_disk=from_disk, above=(*above, file)) if each not in below]
        except RulesetError as error:
            raise RulesetError([*mistakes, *(error.mistakes or [name.mistake(str(error))])]) from None
    if len(below) > limits.EXTENDS_CHAIN:
        raise RulesetError([file.mistake(0, f"A ruleset can build on {limits.EXTENDS_CHAIN} others at most.")])
    return (*below, file)


def is_part(name: str, folder: Path | None, user: SourceFile) -> bool:
    """Whether a name under `uses` means a shipped part."""
    if name not in shipped_names(PARTS):
        return False
    return (
        is_reserved(name, PARTS) or folder is None or not _in_folder(name, folder, {Path(os.path.normpath(user.name))})
    )


def _of_its_time(base: SourceFile, own: Section, uses_part: bool) -> SourceFile:
    if not is_shipped(base):
        return base
    old = in_format_1(base)
    if uses_part:
        return old if format_of(own) < LATEST_FORMAT else base
    return old if needs_old_base(own, lambda: [document(each)[0] for each in chain(old, from_disk=False)]) else base
