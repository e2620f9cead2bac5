"""Keeps the project's `.venv` in step with `pyproject.toml`. It needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str = "") -> None:
    """Install the project, with an extra if one is named, unless that is already done."""
    stamp = VENV / f"installed-{extra or 'plain'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up warcards in .venv. This takes a minute, once.", file=sys.stderr)
    if not (PYTHON.exists() and _succeeds(str(PYTHON), "-m", "pip", "--version")):
        _step(
            [_new_enough_python(), "-m", "venv", "--clear", str(VENV)],
            "Could not make .venv. On Debian and Ubuntu, install the package python3-venv.",
        )
    project = f".[{extra}]" if extra else "."
    _step(
        [str(PYTHON), "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-e", project],
        "Could not install what warcards needs. Check the connection and run this again.",
    )
    for done in (stamp, VENV / "installed-plain"):
        done.write_text(wanted)


def _new_enough_python() -> str:
    if sys.version_info >= OLDEST_PYTHON:
        return sys.executable
    for minor in (13, 12, 11, 14):
        found = shutil.which(f"python3.{minor}")
        if found and _succeeds(found, "--version"):
            return found
    sys.exit("warcards needs Python 3.11 or newer. Install it and run this again.")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def _step(command: "list[str]", failure: str) -> None:
    # Standard output stays clean for `--json`.
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(failure)
