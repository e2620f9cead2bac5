"""Copies of the offline app in which the tests can cause what phones do."""

import base64
import gzip
import hashlib
import re
import shutil
from pathlib import Path
from unittest import mock

from warcards.offline.building import site as building

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"
_NAMED = re.compile(r'(?:from |useStyles\(|src=|href=)"([^"]+)"(?! \*/)')
# It runs first in the worker. A cache named "full" stands for a full device, also after a reload.
_FAULTS = """
if (/^Mozilla.* AppleWebKit\\/605|Like iOS/.test(navigator.userAgent)) {
  const crash = (bytes) => {
    const code = new Uint8Array(bytes.buffer ?? bytes).join();
    const hasRefTest = bytes.byteLength < 2000 && code.includes(",251,20,");
    if (hasRefTest) postMessage({ type: "failed", problem: "stopped" });
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(crash(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(crash(bytes)) });
}
{
  const { transaction } = IDBDatabase.prototype;
  const { put } = IDBObjectStore.prototype;
  let connection;
  let isFull = false;
  caches.has("full").then((has) => (isFull = has));
  IDBDatabase.prototype.transaction = function (...given) {
    return transaction.apply((connection = this), given);
  };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (isFull) throw new DOMException("", "QuotaExceededError");
    return request;
  };
  const channel = new BroadcastChannel("faults");
  channel.onmessage = async ({ data }) => {
    if (data === "cut") connection.close();
    else if ((isFull = data === "full")) await caches.open("full");
    else await caches.delete("full");
    channel.postMessage("done");
  };
}
"""
CAUSE = """(fault) => new Promise((resolve) => {
  const channel = (window.faults = new BroadcastChannel("faults"));
  channel.onmessage = () => resolve(channel.close());
  channel.postMessage(fault);
})"""
"""For a page: "cut" the storage's connection, make the device "full", or make "room"."""
CACHED = """async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
}"""
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


def with_faults(site, folder):
    """In WebKit, and where the user agent says "Like iOS", wasm-gc stops the app as on iOS 18."""
    shutil.copytree(site, folder)
    file, worker = next(folder.glob("app-*/offline/page/blocks.js")), folder / "service-worker.js"
    sound, faulty = file.read_bytes(), _FAULTS.encode() + file.read_bytes()
    file.write_bytes(faulty)
    worker.write_bytes(worker.read_bytes().replace(_checksum(sound), _checksum(faulty)))
    return folder


def _checksum(content):
    return base64.b64encode(hashlib.sha256(content).digest())


def without_python(site, folder, version=1, line_end=b"\n"):
    """A small build for tests of the cache and of updates. It has only the screens of Home and
    Backup, and its worker only says that it is ready."""
    source = folder.with_name(f"{folder.name}-source")
    first = ("index.html", "app.webmanifest", "home/home.js", "me/me.js")
    needed = [*(building.PACKAGE / "web" / name for name in first)]
    needed += (building.PACKAGE / "offline" / "page").iterdir()
    for file in needed:
        if file.is_file() and not (copy := source / file.relative_to(building.PACKAGE)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
            named = _NAMED.findall(file.read_text("utf-8", "replace"))
            needed += [(file.parent / name).resolve() for name in named]
    ready = f'onmessage = () => postMessage({{ type: "ready" }}); // version {version}\n'
    (source / "offline/page/worker.js").write_text(ready)
    for file in [*source.rglob("*.js"), *source.rglob("*.css"), *source.rglob("*.svg")]:
        file.write_bytes(file.read_bytes().replace(b"\n", line_end))
    built = site.glob("app-*/offline/answers/*.en.json")
    answers = {f"offline/answers/{file.name}": file.read_bytes() for file in built}
    with mock.patch.object(building, "PACKAGE", source):
        files = building.site_files({"interpreter": gzip.compress(b"", mtime=0)}, answers, PYODIDE)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
