// SQLite under Pyodide writes through page/file.js, to a storage that often refuses.

import { loadPyodide } from "pyodide";
import { storedFile } from "../../src/warcards/offline/page/file.js";

const pyodide = await loadPyodide();
const storage = { blocks: new Map(), error: "", written: 0 };
const file = storedFile(pyodide.FS, "/live.db", new Uint8Array(), async (size, changed) => {
  if (storage.error) return storage.error;
  const blocks = [...changed(false)];
  storage.written = blocks.length;
  storage.blocks = new Map([...storage.blocks, ...blocks].filter(([offset]) => offset < size));
  return "";
});
function reopen() {
  const blocks = [...storage.blocks].sort(([a], [b]) => a - b).map(([, block]) => block);
  pyodide.FS.writeFile("/reopened.db", Buffer.concat(blocks));
}
pyodide.registerJsModule("browser", { storage, file, reopen });

await pyodide.runPythonAsync(`
import random, sqlite3
from contextlib import closing
from browser import storage, file, reopen

live = sqlite3.connect("/live.db", isolation_level=None)
live.executescript("PRAGMA journal_mode=MEMORY; CREATE TABLE notes (id PRIMARY KEY, text)")

def notes(connection):
    return dict(connection.execute("SELECT id, text FROM notes"))

async def write(id, text):
    file.begin()
    live.execute("REPLACE INTO notes VALUES (?, ?)", (id, text))
    return await file.keep()

chance, expected = random.Random(1), {}
for step in range(80):
    id, text = chance.randrange(12), str(step) * chance.choice([1, 900, 30_000])
    storage.error = "QuotaExceededError" if step == 0 or chance.random() < 0.3 else ""
    assert await write(id, text) == storage.error
    if not storage.error:
        expected[id] = text
    assert notes(live) == expected
    if expected:
        reopen()
        with closing(sqlite3.connect("/reopened.db")) as again:
            assert again.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            assert notes(again) == expected

storage.error = ""
await write("big", "x" * 4_000_000)
assert storage.written > 200
await write("small", "x")
assert 0 < storage.written <= 4
print("sound")
`);
