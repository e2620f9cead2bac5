"""The site's files.

All but the few at its top have their content's checksum in their path. So a browser's or a
host's cache can never mix two versions.
"""

import base64
import hashlib
import json
import re
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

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
_TEXT = {".css", ".html", ".js", ".json", ".svg", ".webmanifest"}


class Written(NamedTuple):
    size: int  # bytes
    plug_ins: list[str]
    left_out: dict[str, str]  # the other plug-ins, with the reasons


def write_site(folder: Path, pyodide: Path, libraries: Path, licence: str) -> Written:
    """Write the site, in place of an earlier one.

    `pyodide` is the npm package, `libraries` has requirements.txt installed, and `licence` is ours.
    """
    _check_folder(folder)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        parts, left_out = python.prepare(work, pyodide, libraries, version("warcards"))
        files = site_files(parts, _files_in(work / "answers", "offline/answers"), pyodide)
        licences = python.licences(pyodide, libraries, work / "plug-ins")
        packed = sorted(path.name for path in (work / "plug-ins").iterdir())
    files["LICENCES.txt"] = f"{licence}\n\n{licences}".encode()

    for old in [*folder.glob("app-*"), folder / "python"]:
        if _OURS.fullmatch(old.name) and old.is_dir():
            shutil.rmtree(old)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return Written(sum(map(len, files.values())), packed, left_out)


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


def site_files(parts: Files, answers: Files, pyodide: Path) -> Files:
    """By their paths in the site."""
    web = _files_in(PACKAGE / "web", "web")
    page, manifest = (web.pop(f"web/{name}").decode() for name in ("index.html", "app.webmanifest"))
    own = _files_in(PACKAGE / "offline" / "page", "offline/page")
    service_worker = own.pop("offline/page/service-worker.js")
    app, files = _in_app_folder(web | own | answers)

    listed = {}
    for name, content in parts.items():
        # Not .gz, which some hosts unpack on the way.
        file = f"python/{name}-{_name_for(content)}.bin"
        files[file] = content
        listed[name] = {"file": file, "size": len(files[file])}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    facts = {
        "version": version("warcards"),
        "app": app,
        "languages": list(LANGUAGES),
        "lock": lock,
        "parts": listed,
    }
    notice, page = _notice(page), _offline_page(page, app, facts)
    manifest = manifest.replace('"src": "', f'"src": "{app}/web/')
    checksums = {name: _checksum(content) for name, content in files.items()}
    build = {"app": app, "page": page, "manifest": manifest, "notice": notice, "files": checksums}
    return files | {
        f"{app}/.gitattributes": b"# Other line ends would fail the checksums.\n* -text\n",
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


def _notice(served: str) -> str:
    """A page that needs no other file, and says that the app did not load."""
    words = served.partition('<div id="not-loaded" hidden>')[2].partition("</div>")[0]
    return f'<!doctype html><meta name="viewport" content="width=device-width">{words}'


def _files_in(folder: Path, prefix: str) -> Files:
    """Text gets the line ends that git would give it, or its checksums would fail."""
    files = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        content = path.read_bytes()
        name = f"{prefix}/{path.relative_to(folder).as_posix()}"
        files[name] = content.replace(b"\r\n", b"\n") if path.suffix in _TEXT else content
    return files


def _in_app_folder(files: Files) -> tuple[str, Files]:
    listing = json.dumps({name: _checksum(content) for name, content in files.items()})
    folder = f"app-{_name_for(listing.encode())}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _name_for(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
