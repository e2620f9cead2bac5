"""A real server in a process of its own, on a free port of this machine."""

import os
import re
import subprocess
import sys
from pathlib import Path

SERVE = [sys.executable, "-m", "warcards", "serve"]


class Server:
    def __init__(self, data, *flags):
        self.data = Path(data)
        self.flags = flags
        self.port = 0
        self.log = self.data / "server.log"

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        place = ["--port", str(self.port), "--data", str(self.data)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*SERVE, *place, *self.flags],
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, "LANGUAGE": "en"},
            )
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline().decode())
        assert found, f"The server did not start:\n{self.errors()}"
        self.url, self.port = found[0], int(found[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    def errors(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
