"""A failed install names its cause, and an Intel Mac asks only for what exists."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
cause_of = runpy.run_path(str(ROOT / "scripts" / "environment.py"))["cause_of"]
NO_VERSION = "ERROR: No matching distribution found for numba>=0.61"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (NO_VERSION, "no ready-made numba"),
        ("ERROR: Failed building wheel for llvmlite", "no ready-made llvmlite"),
        (f"WARNING: Retrying after 'NewConnectionError(…)'\n{NO_VERSION}", "cannot be reached"),
        (f"connection broken by SSLError(CERTIFICATE_VERIFY_FAILED)\n{NO_VERSION}", "certificate"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [Errno 13] Permission denied: '.venv'", "may not be written"),
    ],
)
def test_the_cause_is_named(output, cause):
    assert cause in cause_of(output)


def test_an_unknown_failure_is_not_blamed_on_the_connection():
    assert cause_of("ERROR: something new") is None


@pytest.mark.parametrize(
    ("system", "machine", "python", "allowed"),
    [
        ("darwin", "x86_64", "3.13", [["0.62.1"]]),
        ("darwin", "x86_64", "3.14", []),
        ("darwin", "arm64", "3.14", [["0.62.1", "0.63.0"]]),
        ("linux", "x86_64", "3.11", [["0.62.1", "0.63.0"]]),
    ],
)
def test_intel_macs_get_the_last_numba_that_was_made_for_them(system, machine, python, allowed):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = [need for need in map(Requirement, project["dependencies"]) if need.name == "numba"]
    in_force = [need.specifier for need in needs if need.marker.evaluate(where)]
    assert [list(versions.filter(["0.62.1", "0.63.0"])) for versions in in_force] == allowed


@pytest.mark.parametrize("command", ["simulate", "odds", "search", "enumerate"])
def test_without_numba_the_lab_says_why(command):
    without = "import sys; sys.modules['numba'] = None; from warcards.cli import main; main()"
    arguments = [sys.executable, "-c", without, command, "classic"]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert done.returncode and "Intel Mac" in done.stderr and "Traceback" not in done.stderr
