"""Python for the browser: Pyodide, the libraries and our own code."""

import json
import lzma
import shutil
import subprocess
from pathlib import Path

from ...language import LANGUAGES
from ...language.loading import load

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent
_RUNTIME = {"interpreter": "pyodide.asm.wasm", "glue": "pyodide.asm.mjs", "loader": "pyodide.mjs"}
_NOT_IN_A_BROWSER = ("cli", "lab", "rl", "server", "terminal", "web", "building", "page")


def prepare(work: Path, pyodide: Path, libraries: Path, version: str) -> dict[str, bytes]:
    """The parts that the page downloads, by name. The built answers are left in `work/answers`."""
    unused = shutil.ignore_patterns("__pycache__", "*.pyi", "*.dist-info", "bin", "share", "v1")
    shutil.copytree(libraries, work / "libraries", ignore=unused)
    ours = work / "warcards" / "warcards"
    unused = shutil.ignore_patterns("__pycache__", "*.po", *_NOT_IN_A_BROWSER)
    shutil.copytree(PACKAGE, ours, ignore=unused)
    (work / "version").write_text(version)
    (work / "answers").mkdir()
    shutil.copy(HERE / "loading.py", ours / "language")
    for code in LANGUAGES.keys() - {"en"}:
        catalogue = json.dumps(load(code), ensure_ascii=False)
        (ours / "language" / "catalogues" / f"{code}.json").write_bytes(catalogue.encode())

    command = ["node", str(HERE / "in_pyodide.mjs"), str(pyodide.resolve()), str(work)]
    done = subprocess.run(command, capture_output=True, errors="replace")
    if done.returncode:
        raise RuntimeError(f"The host does not start under Pyodide:\n{done.stderr[-4000:]}")
    packed = {zip.stem: zip.read_bytes() for zip in sorted(work.glob("*.zip"))}
    # Python unpacks these two itself, and knows a tighter packing than browsers do.
    packed |= {part: lzma.compress(packed[part], preset=5) for part in ("libraries", "warcards")}
    return {part: (pyodide / name).read_bytes() for part, name in _RUNTIME.items()} | packed


def licences(pyodide: Path, libraries: Path) -> str:
    """Those of all that the site holds. Pyodide's package comes without its own."""
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    files = [*sorted((HERE / "licences").iterdir()), *sorted(libraries.glob("*-info/**/LICEN*"))]
    texts = [(HERE / "notice.txt").read_text(encoding="utf-8").format(pyodide=version)]
    for file in filter(Path.is_file, files):
        name = file.stem if HERE in file.parents else file.relative_to(libraries).parts[0]
        heading = f"{'=' * 79}\n{name.removesuffix('.dist-info')}\n{'=' * 79}\n"
        texts.append(heading + file.read_text(encoding="utf-8"))
    return "\n\n".join(texts)
