"""Python for the browser: Pyodide, the libraries and our own code."""

import gzip
import json
import lzma
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ...language import LANGUAGES
from ...language.loading import load
from .plug_ins import copy_plug_ins

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent
_RUNTIME = {"interpreter": "pyodide.asm.wasm", "glue": "pyodide.asm.mjs", "loader": "pyodide.mjs"}
_NOT_IN_A_BROWSER = ("cli", "lab", "rl", "server", "terminal", "web", "building", "page")
_FROM_THE_LAB = ("__init__.py", "statistics/__init__.py", "statistics/intervals.py")


class Prepared(NamedTuple):
    parts: dict[str, bytes]  # that the page downloads, by name, compressed
    left_out: dict[str, str]  # the plug-ins that cannot run in a browser, with the reasons


def prepare(work: Path, pyodide: Path, libraries: Path, version: str) -> Prepared:
    """It leaves the built answers in `work/answers`, and the plug-ins in `work/plug-ins`."""
    with ThreadPoolExecutor() as threads:
        parts = {
            part: threads.submit(_compressed, pyodide / name) for part, name in _RUNTIME.items()
        }
        left_out = _copy_sources(work, libraries)
        (work / "version").write_text(version)
        command = ["node", str(HERE / "in_pyodide.mjs"), str(pyodide.resolve()), str(work)]
        done = subprocess.run(command, capture_output=True, errors="replace")
        if done.returncode:
            raise RuntimeError(f"The host does not start under Pyodide:\n{done.stderr[-4000:]}")
        parts |= {zip.stem: threads.submit(_compressed, zip) for zip in sorted(work.glob("*.zip"))}
    left_out |= json.loads((work / "left-out.json").read_bytes())
    return Prepared({part: content.result() for part, content in parts.items()}, left_out)


def _copy_sources(work: Path, libraries: Path) -> dict[str, str]:
    unused = shutil.ignore_patterns("__pycache__", "*.pyi", "*.dist-info", "bin", "share", "v1")
    shutil.copytree(libraries, work / "libraries", ignore=unused)
    ours = work / "warcards" / "warcards"
    shutil.copytree(PACKAGE, ours, ignore=shutil.ignore_patterns("__pycache__", *_NOT_IN_A_BROWSER))
    (ours / "lab" / "statistics").mkdir(parents=True)
    for name in _FROM_THE_LAB:
        shutil.copy(PACKAGE / "lab" / name, ours / "lab" / name)
    shutil.copy(HERE / "loading.py", ours / "language")
    for folder in ("answers", "plug-ins"):
        (work / folder).mkdir()
    left_out = copy_plug_ins(work / "plug-ins", libraries)
    for po in [*ours.rglob("*.po"), *(work / "plug-ins").rglob("*.po")]:
        if po.stem in LANGUAGES:
            po.write_bytes(json.dumps(load(po.stem, po.parent), ensure_ascii=False).encode())
    return left_out


def _compressed(file: Path) -> bytes:
    content = file.read_bytes()
    # Python unpacks these two itself, and knows a tighter packing than browsers do.
    if file.name in ("libraries.zip", "warcards.zip"):
        return gzip.compress(lzma.compress(content, preset=4), 0, mtime=0)
    return gzip.compress(content, 6, mtime=0)


def licences(pyodide: Path, libraries: Path, plug_ins: Path) -> str:
    """Those of all that the site holds. Pyodide's package comes without its own."""
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    files = {file: file.stem for file in sorted((HERE / "licences").iterdir())}
    for folder in (libraries, *sorted(plug_ins.iterdir())):
        for file in sorted(filter(Path.is_file, folder.glob("*-info/**/LICEN*"))):
            files[file] = file.relative_to(folder).parts[0]
    texts = [(HERE / "notice.txt").read_text(encoding="utf-8").format(pyodide=version)]
    for file, name in files.items():
        heading = f"{'=' * 79}\n{name.removesuffix('.dist-info')}\n{'=' * 79}\n"
        texts.append(heading + file.read_text(encoding="utf-8"))
    return "\n\n".join(texts)
