"""A pool of worker processes, which end with their parent however it ends."""

import contextlib
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from multiprocessing import Pipe
from typing import Any

# Unlike the standard pool, loky's does not run the user's script again, and it can send a class
# that was defined in a script or a notebook.
import loky

from .interrupts import handling


@contextlib.contextmanager
def start(count: int) -> Iterator[Executor]:
    older_threads = set(threading.enumerate())
    lifeline, parents_end = Pipe(duplex=False)
    pool: Any = loky.ProcessPoolExecutor(count, initializer=_follow_parent, initargs=(lifeline,))
    with lifeline, parents_end:
        try:
            # The processes inherit this, for while they start up.
            with handling(signal.SIGINT, signal.SIG_IGN):
                pool.submit(int)
            yield pool
        finally:
            pool.shutdown(kill_workers=True)
            # The feeder frees its locks last. If Python exits meanwhile, loky warns of a leak.
            for thread in set(threading.enumerate()) - older_threads:
                if thread.name == "QueueFeederThread":
                    thread.join(timeout=0.3)


def _follow_parent(lifeline: Any) -> None:
    """End this worker when its parent is gone, which is when the system closes the lifeline."""

    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    threading.Thread(target=watch, daemon=True).start()
