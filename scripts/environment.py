"""Keeps the project's `.venv` in step with `pyproject.toml`. It needs only the standard library."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
# What pip says, and what that means. Order matters: with no network it finds no version either.
CAUSES = [
    (r"No space left|Errno 28|Disk quota", "The disk is full. Make room and run this again."),
    (
        r"Permission denied|Read-only file system|Access is denied",
        "Some files may not be written. Put warcards in a folder of your own.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "The package index's certificate is not trusted. Check the clock, and any proxy.",
    ),
    (
        r"NewConnectionError|ProxyError|NameResolution|timed out|Connection (broken|reset|aborted)",
        "The package index cannot be reached. Check the connection and run this again.",
    ),
    (
        r"(?:No matching distribution found for|Failed building wheel for|Failed to build) "
        r"'?([\w.-]+)",
        "There is no ready-made {0} for this Python on this kind of computer ({machine}). "
        "Delete .venv, and run this with another Python: 3.11 to 3.13 have the most.",
    ),
    (r"ResolutionImpossible", "The versions that are needed conflict, as pip says above."),
]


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
            "Could not make .venv.",
            "On Debian and Ubuntu, install the package python3-venv.",
        )
    # An older wheel is better than a newer source, which would need a compiler.
    pip_install("--prefer-binary", "-e", f".[{extra}]" if extra else ".")
    for done in (stamp, VENV / "installed-plain"):
        done.write_text(wanted)


def pip_install(*arguments: str) -> None:
    """Run the project's pip, or end the program with the reason why that failed."""
    _step(
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments],
        "Could not install what warcards needs.",
        "pip gives the reason above.",
    )


def npm_install() -> None:
    """Install what `package.json` names, or end the program with the reason why that failed."""
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("This needs Node.js 20 or newer, with npm. Install it and run this again.")
    _step(
        [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"],
        "Could not install what package.json names.",
        "npm gives the reason above.",
    )


def cause_of(output: str) -> "str | None":
    """Why an installer failed, in plain words, if its output shows that."""
    for pattern, cause in CAUSES:
        found = re.search(pattern, output)
        if found:
            return cause.format(*found.groups(), machine=platform.platform())
    return None


def _new_enough_python() -> str:
    if sys.version_info >= OLDEST_PYTHON:
        return sys.executable
    for minor in (13, 12, 11, 14, 15):
        found = shutil.which(f"python3.{minor}")
        if found and _succeeds(found, "--version"):
            return found
    sys.exit("warcards needs Python 3.11 or newer. Install it and run this again.")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def _step(command: "list[str]", failure: str, otherwise: str) -> None:
    # Standard output stays clean for `--json`.
    done = subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        output = done.stdout + done.stderr
        sys.exit(f"{output}\n{failure} {cause_of(output) or otherwise}")
