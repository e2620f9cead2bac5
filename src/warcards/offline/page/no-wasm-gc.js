// On iOS 18, WebKit compiles Pyodide's two small wasm-gc modules, and then crashes in them
// (WebKit bug 293113). Pyodide no longer looks out for that, but it still has the JavaScript that
// it uses in their place wherever they do not compile.

const EXPORTS = /trampoline_call|JsvError_Check/; // one of each module's
const LARGEST = 2000; // bytes

/** Have those two modules fail to compile in this worker. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(allowed(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(allowed(bytes)) });
}

/** @param {BufferSource} bytes */
function allowed(bytes) {
  if (bytes.byteLength < LARGEST && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe in this browser");
  }
  return bytes;
}
