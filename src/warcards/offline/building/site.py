"""The site's files.

All but the few at its top have their content's checksum in their path. So a browser's or a
host's cache can never mix two versions.
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from ...engine.errors import WarError, quoted
from ...language import LANGUAGES
from . import python
from .python import PACKAGE

Files = dict[str, bytes]

_OURS = re.compile(
    r"app-\w{12}|python|index\.html|service-worker\.js|app\.webmanifest|LICENCES\.txt"
)
_BROWSERS = "Safari (iOS, iPadOS) 16.4+, Chrome 112+, Firefox 121+"
_POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"


def write_site(folder: Path, pyodide: Path, libraries: Path, licence: str) -> int:
    """Write the site, in place of an earlier one, and return its size in bytes.

    `pyodide` is the npm package, `libraries` has requirements.txt installed, and `licence` is ours.
    """
    _check_folder(folder)
    with tempfile.TemporaryDirectory() as work:
        parts = python.prepare(Path(work), pyodide, libraries, version("warcards"))
        answers = _files_in(Path(work) / "answers", "offline/answers")
    files = _site(parts, answers, pyodide)
    files["LICENCES.txt"] = f"{licence}\n\n{python.licences(pyodide, libraries)}".encode()

    for old in [*folder.glob("app-*"), folder / "python"]:
        if _OURS.fullmatch(old.name) and old.is_dir():
            shutil.rmtree(old)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(map(len, files.values()))


def _check_folder(folder: Path) -> None:
    """Other files may lie beside the site, such as a host's settings, but none in its way."""
    if folder.exists() and not folder.is_dir():
        raise WarError("{folder} is a file. Name a folder.", folder=quoted(folder, 300))
    page = folder / "index.html"
    is_site = page.is_file() and b'id="site"' in page.read_bytes()
    if not is_site and any(_OURS.fullmatch(path.name) for path in folder.glob("*")):
        raise WarError(
            "The folder {folder} has files that the site would replace. Choose an empty one.",
            folder=quoted(folder, 300),
        )


def _site(parts: dict[str, bytes], answers: Files, pyodide: Path) -> Files:
    web = _files_in(PACKAGE / "web", "web")
    page, manifest = (web.pop(f"web/{name}").decode() for name in ("index.html", "app.webmanifest"))
    own = _files_in(PACKAGE / "offline" / "page", "offline/page")
    service_worker = own.pop("offline/page/service-worker.js")
    app, files = _in_app_folder(web | own | answers)

    listed = {}
    for name, content in parts.items():
        # Not .gz, which some hosts unpack on the way.
        file = f"python/{name}-{_name_for(content)}.bin"
        files[file] = gzip.compress(content, 6, mtime=0)
        listed[name] = {"file": file, "size": len(files[file])}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    facts = {
        "version": version("warcards"),
        "languages": list(LANGUAGES),
        "lock": lock,
        "parts": listed,
    }
    page = _offline_page(page, app, facts)
    manifest = manifest.replace('"src": "', f'"src": "{app}/web/')
    checksums = {name: _checksum(content) for name, content in files.items()}
    build = {"page": page, "manifest": manifest, "files": checksums}
    return files | {
        "app.webmanifest": manifest.encode(),
        "index.html": page.encode(),
        "service-worker.js": f"self.BUILD = {json.dumps(build)};\n".encode() + service_worker,
    }


def _offline_page(served: str, app: str, facts: object) -> str:
    """The served page, with its links led into the folder `app`, and the offline start first."""
    page = re.sub(r'\b(src|href)="(?!app\.webmanifest)', rf'\1="{app}/web/', served)
    page = re.sub(r"Safari \(iOS[^<]*", _BROWSERS, page)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    <title>'
    start = f"""<link rel="stylesheet" href="{app}/offline/page/offline.css">
    <script type="application/json" id="site">{json.dumps(facts)}</script>
    <script type="module" src="{app}/offline/page/main.js"></script>
    <script type="module\""""
    return page.replace("<title>", policy).replace('<script type="module"', start, 1)


def _files_in(folder: Path, prefix: str) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _in_app_folder(files: Files) -> tuple[str, Files]:
    listing = json.dumps({name: _checksum(content) for name, content in files.items()})
    folder = f"app-{_name_for(listing.encode())}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _name_for(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
