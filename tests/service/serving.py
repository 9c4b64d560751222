"""A real server on a free loopback port, and the inputs that several test files use."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

ROW_OF_EIGHT = """\
game: topas
players: Adam, Beate

start: R1-Y3 at h8 right
Adam: lays Y3-G1 at j8 down
Beate: lays Y2-R1 at k8 down
"""
ROSE = "game: sleeping-queens\nplayers: Dana, Eli\nDana: king, wakes rose, wakes moon\n"
TABLE = "game: topas\n\nR1 Y3 Y2* G1*\n"
FRIDAY = "name: friday\nextends: topas\noptions:\n  row-limit: 8\n"
LOOPING = "name: loop\nextends: topas\nsteps:\n  turn: |\n    while true: move 0 from pile to hand\n"


def cardlaw(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "cardlaw", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@contextmanager
def running(*flags: str) -> Iterator[str]:
    """Yields the address that the server prints."""
    command = [sys.executable, "-m", "cardlaw", "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            server.terminate()
