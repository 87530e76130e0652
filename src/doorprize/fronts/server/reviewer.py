"""A second process, for reviews. In the first, they would take their time from every player's moves."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def reviewer() -> ProcessPoolExecutor:
    """It is started by the first review."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Ctrl-C is the server's to answer. If the server is killed, this must not be left behind."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
