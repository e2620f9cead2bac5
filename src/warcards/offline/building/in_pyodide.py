"""The part of the build that runs under Pyodide, which alone can compile for itself.

It starts the host, asks it what Home needs, and packs the code. Compiling takes most of Python's
start, so the modules that have been imported by then are packed compiled.
"""

import json
import marshal
import re
import shutil
import sys
from collections.abc import Awaitable, Callable, Iterable
from importlib.metadata import distributions
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
PLUG_INS = WORK / "plug-ins"
# Large parts of the standard library that a card game has no use for.
UNUSED = re.compile(
    r"(_pyrepl|doctest|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc"
    r"|tarfile|unittest|wsgiref|xmlrpc)\b"
)
Ask = Callable[[str, str, bytes], Awaitable[bytes]]
Files = Iterable[tuple[str, bytes]]


async def main() -> None:
    sys.path += [str(WORK / "libraries"), str(WORK / "warcards")]
    (WORK / "left-out.json").write_text(json.dumps(try_plug_ins()))
    ask = start_host()
    await write_answers(ask)
    await ask("POST", "/rooms", b'{"game": "classic"}')
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    # These import their libraries only when they are asked for. The build fails if one is missing.
    await ask("GET", "/qr?path=/", b"")
    await ask("POST", "/house-rules/import", 'game = "classic"\nname = "Léa"'.encode("cp1252"))
    standard = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(standard) as archive:
        names = [name for name in archive.namelist() if not UNUSED.match(name)]
        files = [(name, archive.read(name)) for name in names]
    if needed := [name for name in sys.modules if UNUSED.match(name)]:
        raise RuntimeError(f"The host imports what is left out as unused: {needed}")
    pack("standard", files, {name for name, _ in files if f"{standard}/{name}" in imported})
    files = files_in(WORK / "libraries")
    pack("libraries", files, {name for name, _ in files if f"{WORK}/libraries/{name}" in imported})
    files = files_in(WORK / "warcards")
    plug_ins = dict(file for folder in sorted(PLUG_INS.iterdir()) for file in files_in(folder))
    pack("warcards", [*files, *plug_ins.items()], {name for name, _ in files})


def try_plug_ins() -> dict[str, str]:
    """Put each on the path. Delete those that do not load here, and say why of each."""
    from warcards.games.own import ENTRY_POINTS

    left_out = {}
    for folder in sorted(PLUG_INS.iterdir()):
        sys.path.append(str(folder))
        known = set(sys.modules)
        try:
            for project in distributions(path=[str(folder)]):
                for point in project.entry_points.select(group=ENTRY_POINTS):
                    point.load()
            if unused := next(filter(UNUSED.match, set(sys.modules) - known), None):
                raise ImportError(f"No module named '{unused}'")
        except Exception as error:
            left_out[folder.name] = f"it does not load in a browser: {error}"
            sys.path.pop()
            shutil.rmtree(folder)
            for name in set(sys.modules) - known:
                if UNUSED.match(name):
                    del sys.modules[name]
    return left_out


def start_host() -> Ask:
    from warcards.offline.bridge import Bridge

    async def keep() -> str:
        return ""

    database = Path("/tmp/empty.db")
    database.touch()
    file = SimpleNamespace(begin=lambda: None, keep=keep)
    bridge = Bridge((WORK / "version").read_text(), "", "", str(database), file)

    async def ask(method: str, url: str, body: bytes) -> bytes:
        reply = await bridge.answer(method, url, body, "0" * 32, lambda: True)
        if reply.status != 200:
            raise RuntimeError(f"{method} {url}: {reply.body.decode()}")
        return reply.body

    return ask


async def write_answers(ask: Ask) -> None:
    from warcards.language import LANGUAGES

    for code in LANGUAGES:
        for route in ("app", "games", "strings"):
            answer = await ask("GET", f"/{route}?lang={code}", b"")
            (WORK / "answers" / f"{route}.{code}.json").write_bytes(answer)


def files_in(folder: Path) -> list[tuple[str, bytes]]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]


def pack(part: str, files: Files, to_compile: set[str]) -> None:
    """Stored, not compressed: the whole archive compresses better than its files one by one."""
    with ZipFile(WORK / f"{part}.zip", "w") as archive:
        for name, content in files:
            if name.endswith(".py") and name in to_compile:
                # Without docstrings, but for Pyodide's, which it reads, and our own.
                level = 0 if re.match("_?pyodide/|warcards/", name) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
