"""Compiling the kernel ahead of its first use, so that no page has to wait for it.

A process of its own does that, at the lowest priority, and leaves the code in the disk cache.
"""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress

_started: list["subprocess.Popen[bytes]"] = []


def warm_in_background() -> None:
    """Start compiling the kernel, unless that was done before, and return at once."""
    if _started:
        return
    with suppress(OSError):  # Then the kernel is compiled when it is first used.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,  # which the system closes when this process is gone
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        _started.append(process)
        atexit.register(process.wait)
        atexit.register(process.kill)


def is_warming() -> bool:
    """Whether `warm_in_background` is still at work. Until it is done, do without the kernel."""
    return any(process.poll() is None for process in _started)


def compile_all() -> None:
    """Compile the kernel here and now."""
    from .studies.odds import odds

    for options in ({"beats": "3:K"}, {"players": 3}):
        odds("classic", holds="A", options=options, games=1, workers=1)
        odds("classic", options=options, games=1, workers=1)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(19)
    compile_all()
