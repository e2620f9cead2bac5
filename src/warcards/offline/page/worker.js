// Runs the host under Pyodide, away from the page. worker-transport.js is the other end.

import { openBlocks } from "./blocks.js";
import { storedFile } from "./file.js";
import { refuseWasmGc } from "./no-wasm-gc.js";

/**
 * @typedef {object} Start
 * @property {Record<string, ArrayBuffer>} parts Python and our code, unpacked
 * @property {object} lock Pyodide's list of packages, which is empty
 * @property {string} version
 * @property {string} address
 * @property {string} storage the name of the IndexedDB database
 * @property {boolean} isWebKit
 */

const DATABASE = "/home/pyodide/warcards.db";
const CONNECT = `
import io, lzma, site, zipfile
from pyodide.ffi import to_js

def connect(code, version, address, languages, path, file):
    for part in code:
        archive = io.BytesIO(lzma.decompress(part.to_bytes()))
        zipfile.ZipFile(archive).extractall(site.getsitepackages()[0])
    from warcards.offline.bridge import Bridge

    bridge = Bridge(version, address, languages, path, file)

    async def answer(method, url, body, token, is_wanted, begin, send):
        reply = await bridge.answer(method, url, body.to_bytes(), token, is_wanted)
        begin(reply.status, to_js(list(reply.headers.items())))
        return await bridge.pass_on(reply, is_wanted, lambda part: send(to_js(part)))

    return to_js([answer, bridge.open])

connect
`;

/** @type {any} */
let answer;
/** @type {any} */
let open;
/** @type {Map<number, any>} */
const sockets = new Map();
/** @type {Set<number>} */
const wanted = new Set();

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  start,
  async request({ id, method, url, body, token }) {
    wanted.add(id);
    const isWhole = await answer(
      ...[method, url, body, token, () => wanted.has(id)],
      (/** @type {number} */ status, /** @type {string[][]} */ headers) =>
        postMessage({ type: "reply", id, status, headers }),
      (/** @type {Uint8Array} */ part) => postMessage({ type: "part", id, part }),
    );
    wanted.delete(id);
    postMessage({ type: "end", id, isWhole });
  },
  abort: ({ id }) => wanted.delete(id),
  open({ id, url }) {
    const send = (/** @type {string} */ text) => postMessage({ type: "message", id, text });
    const close = (/** @type {number} */ code) => postMessage({ type: "close", id, code });
    sockets.set(id, open(url, send, close));
  },
  message: ({ id, text }) => sockets.get(id)?.put(text),
  close({ id }) {
    sockets.get(id)?.put();
    sockets.get(id)?.destroy();
    sockets.delete(id);
  },
};

onmessage = async ({ data }) => {
  try {
    await HANDLERS[data.type](data);
  } catch (error) {
    fail("stopped", error);
  }
};

/** @param {Start} start */
async function start({ parts, lock, version, address, storage, isWebKit }) {
  const blocks = await openBlocks(storage).catch((error) =>
    fail(error?.name === "QuotaExceededError" ? "full" : "blocked"),
  );
  if (!blocks) return;
  if (isWebKit) refuseWasmGc();
  const [loader, glue] = await Promise.all([parts.loader, parts.glue].map(importScript));

  // Pyodide fetches these two by itself, and the page has them already.
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm")
      ? new Response(parts.interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(parts.standard);
  // It only warns if it cannot start, as in an old browser or with little memory, and then waits.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const starting = instantiate(...given);
    starting.catch((error) =>
      fail(error instanceof WebAssembly.CompileError ? "too-old" : "stopped", error),
    );
    return starting;
  };
  const pyodide = await loader.loadPyodide({
    indexURL: `${address}/`,
    createPyodideModule: glue.default,
    lockFileContents: lock,
  });
  pyodide._api.on_fatal = (/** @type {unknown} */ error) => fail("stopped", error);

  const file = storedFile(pyodide.FS, DATABASE, await blocks.read(), async (size, changed) => {
    const error = await blocks.write(size, changed);
    if (error === "OtherTab") fail("other-tab");
    else if (!error) postMessage({ type: "saved" });
    return error;
  });
  const connect = pyodide.runPython(CONNECT);
  const code = [parts.libraries, parts.warcards];
  [answer, open] = connect(code, version, address, navigator.languages.join(), DATABASE, file);
  postMessage({ type: "ready" });
}

/** @param {ArrayBuffer} source */
function importScript(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** @param {import("./problems.js").Problem} problem @param {unknown} [error] */
function fail(problem, error) {
  if (error) console.error(error);
  postMessage({ type: "failed", problem });
}
