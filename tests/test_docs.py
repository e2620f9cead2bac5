"""Every command and example in the docs runs, the long ones on a small budget."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cli.helpers import war

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
SMALL_BUDGET = {"--games": "20", "--deals": "2", "--seconds": "1", "--playouts": "4"}
# These are what runs this test.
RUN_BY_CI = ("scripts/test",)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def having(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def scratch(tmp_path):
    """How to start a process in a folder of its own, with a home of its own."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    home = {name: str(tmp_path / "home") for name in ("XDG_DATA_HOME", "WARCARDS_DATA")}
    return {
        "cwd": tmp_path,
        "env": os.environ | home | {"BROWSER": "true", "LANGUAGE": "en", "PYTHONUTF8": "1"},
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
        "encoding": "utf-8",
    }


def command_of(line):
    program, *words = shlex.split(line, comments=True)
    words = [SMALL_BUDGET.get(flag, word) for flag, word in zip(["", *words], words, strict=False)]
    if program in ("war", "scripts/war"):
        return [sys.executable, "-m", "warcards", *words]
    assert program in ("python", ".venv/bin/python"), f"No test can run this: {line}"
    script = words[0] if words[0].startswith("examples/") else ROOT / words[0]
    return [sys.executable, script, *words[1:]]


def check_that_it_serves(command, scratch):
    if "serve" in command:
        command += ["--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **scratch) as server:
        try:
            assert "http://127.0.0.1:" in server.stdout.readline()
        finally:
            server.terminate()


@having("sh")
def test_commands(page, scratch, monkeypatch):
    monkeypatch.chdir(scratch["cwd"])
    monkeypatch.setenv("WARCARDS_DATA", scratch["env"]["WARCARDS_DATA"])
    monkeypatch.setattr(sys, "path", sys.path[:])
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    for line in lines:
        if not line.strip() or line.startswith(("#", *RUN_BY_CI)):
            continue
        command = command_of(line)
        if command[1:] == ["-m", "warcards"] or "serve" in command:
            check_that_it_serves(command, scratch)
        elif command[1:3] == ["-m", "warcards"]:
            ran = war(*command[3:])
            assert ran.code == 0, f"{line}\n{ran.out}{ran.err}"
        else:
            done = subprocess.run(command, input="", timeout=400, **scratch)
            assert done.returncode == 0, f"{line}\n{done.stdout}"


@having("python")
def test_python_examples(page, scratch):
    program = scratch["cwd"] / "example.py"
    program.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    done = subprocess.run([sys.executable, program], timeout=400, **scratch)
    assert done.returncode == 0, done.stdout


def prose(page):
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^```.*?^```", "", text, flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """What GitHub makes of the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\(([^):]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    pages = [f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")]
    assert [page for page in pages if f"({page})" not in readme] == []


def test_the_manual_stays_short():
    manual = [page for page in PAGES if page.name not in ("games.md", "rulebook.md")]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in manual) <= 22_000
