// node in_pyodide.mjs PYODIDE WORK: runs in_pyodide.py, with the folder WORK as /work.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
// A fixed seed, so that the same source gives the same files, and an update skips them.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/work", work);
try {
  await pyodide.runPythonAsync(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  await pyodide.globals.get("main")();
  process.exit(0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
