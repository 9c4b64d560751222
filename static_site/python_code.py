"""All the Python that the site runs, as byte code: the standard library, the other libraries, and cardlaw."""

from __future__ import annotations

import zipfile
from importlib import metadata

from static_site import files, tools
from static_site.files import Files

# They are taken from this installation, so the site runs the versions that the tests do, less their compiled parts.
LIBRARIES = (
    *("attrs", "et_xmlfile", "jinja2", "jsonschema", "jsonschema_specifications", "lark", "markupsafe", "openpyxl"),
    *("polib", "pyyaml", "referencing", "ruamel.yaml", "typing_extensions"),
)
_NOT_RUN = {"tests", "benchmarks", "tools", "__pyinstaller", "__pycache__", ".."}
_NOT_READ = (".so", ".pyd", ".pyi", ".c", ".typed")
_UNUSED_STANDARD = {
    *("_pyrepl", "_pyio", "_pydatetime", "argparse", "bdb", "cProfile", "cmd", "compileall", "configparser", "doctest"),
    *("ftplib", "imaplib", "mailbox", "modulefinder", "optparse", "pdb", "plistlib", "poplib"),
    *("profile", "pstats", "pyclbr", "pydoc", "smtplib", "socketserver", "tarfile", "trace", "tracemalloc"),
    *("unittest", "wave", "wsgiref", "xmlrpc", "multiprocessing", "ctypes", "zoneinfo"),
}


def _byte_code(step: str, sources: Files) -> Files:
    return tools.remembered(step, sources, lambda: tools.in_pyodide("byte_code.py", sources))


def standard_library() -> Files:
    """Pyodide ships it as source, and compiling that is much of its start."""
    with zipfile.ZipFile(tools.PACKAGES / "pyodide" / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if name.split("/")[0].removesuffix(".py") not in _UNUSED_STANDARD]
        return _byte_code("python", {name: archive.read(name) for name in names if not name.endswith("/")})


def libraries() -> Files:
    sources = {
        path.as_posix(): path.read_binary()
        for library in LIBRARIES
        for path in metadata.files(library) or ()
        if not (_NOT_RUN & set(path.parts) or path.parts[0].endswith(".dist-info") or path.suffix in _NOT_READ)
    }
    return _byte_code("libraries", sources | files.read(tools.HERE / "stand_ins"))


def cardlaw() -> Files:
    own = files.read(tools.PROJECT / "interpreter" / "cardlaw", "cardlaw/")
    own = {name: content for name, content in own.items() if name.split("/")[1] not in ("cli", "service")}
    for folder in ("rulesets", "schemas"):
        own |= files.read(tools.PROJECT / folder, f"cardlaw/{folder}/")
    return _byte_code("cardlaw", own)


def licences() -> str:
    """Of all that the site passes on."""
    texts = {
        f"{library} {metadata.version(library)}": "\n".join(
            path.read_text()
            for path in metadata.files(library) or ()
            if path.parts[0].endswith(".dist-info") and path.name.upper().startswith(("LICEN", "COPYING"))
        )
        for library in LIBRARIES
    }
    texts["HiGHS and highs-js"] = (tools.PACKAGES / "highs" / "LICENSE").read_text("utf-8")
    texts["Pyodide"] = (
        "Under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.\n"
        "It contains Python, under the Python Software Foundation License: https://docs.python.org/3/license.html"
    )
    return "\n\n".join(f"==== {name}\n\n{text.strip()}" for name, text in texts.items()) + "\n"
