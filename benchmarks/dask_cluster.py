"""Checks logs on a local Dask cluster. Dask is no dependency: `pip install distributed` first."""

import sys
from collections import Counter

from distributed import Client

import cardlaw

if __name__ == "__main__":
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        verdicts = list(cardlaw.check_all(sys.argv[1:], executor=client.get_executor(pure=False)))
    print(dict(Counter(verdict.verdict for verdict in verdicts)))
    print("the same as in one process:", verdicts == list(cardlaw.check_all(sys.argv[1:])))
