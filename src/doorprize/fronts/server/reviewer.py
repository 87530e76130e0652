"""Running reviews in a second process. In the server's own, they would take their time from every player's moves."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

NICENESS = 10  # On a host with no core to spare, moves come before reviews.


def reviewer() -> ProcessPoolExecutor:
    """Make the pool of one process, which does not start until the first review."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up)


def _set_up() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    _follow_parent()


def _follow_parent() -> None:
    """Leave Ctrl-C for the server to answer, and exit if the server is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
