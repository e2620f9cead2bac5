"""The offline app: built once, and served as plain files under a path, as any static host would."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

SCRIPT = Path(__file__).parent.parent.parent / "scripts" / "site"
PATH = "/family/war"


def build_site(folder, plug_ins=""):
    """What the build printed is left beside the folder."""
    environment = os.environ | {"PYTHONPATH": str(plug_ins)}
    command = [sys.executable, SCRIPT, folder]
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    Path(f"{folder}.log").write_text(done.stdout + done.stderr, encoding="utf-8")
    return Path(folder)


def shared_site(parent):
    """Whoever comes first builds it, with some plug-ins installed, and the others wait."""
    from offline.test_plug_ins import install_plug_ins

    with FileLock(parent / "site.lock"):
        folder = parent / "site"
        return folder if folder.exists() else build_site(folder, install_plug_ins(parent / "more"))


class StaticHost:
    """It compresses nothing. `sent` has each file that it has sent, with its size."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.sent = []
        self.tamper = lambda name, content: content
        self.sends_python = threading.Event()
        self.sends_python.set()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self._server.socket.listen(256)
        self._server.handle_error = lambda *_: None  # a browser may hang up
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        self.sends_python.set()
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        inside = path.startswith(f"{PATH}/")
        return super().translate_path(path.removeprefix(PATH) if inside else "/nowhere")

    def copyfile(self, source, target):
        if "/python/" in self.path:
            self.host.sends_python.wait(300)
        content = self.host.tamper(self.path, source.read())
        self.host.sent.append((self.path, len(content)))
        target.write(content)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # two versions may be made within a second
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass
