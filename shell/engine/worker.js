// Runs in a Web Worker. Its messages are the compiled module, then any number of weights and requests.
// With threads, the helpers run this script too, and the module itself hears their messages.
import createEngine from "wasm:engine";
import { holdLockForLife } from "../worker-life.js";

/** @typedef {import("wasm:engine").EngineModule} Engine */

/** @type {Promise<Engine>} */
let engine;

/**
 * @param {WebAssembly.Module} module
 * @param {number} threads
 */
async function start(module, threads) {
  const lock = await holdLockForLife();
  if (lock) postMessage({ lock });
  const started = await createEngine({
    helpers: threads - 1,
    mainScriptUrlOrBlob: import.meta.url,
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports), module),
    onReply: (reply, done) => postMessage({ reply, done: Boolean(done) }),
  });
  started._engine_start(threads);
  const { buffer } = started.HEAPU8;
  if (!(buffer instanceof ArrayBuffer))
    postMessage({ stopFlag: new Uint8Array(buffer, started._engine_stop_flag(), 1) });
  return started;
}

/**
 * @param {Engine} module
 * @param {number} size
 * @param {Uint8Array} bytes
 */
function loadWeights(module, size, bytes) {
  const copy = module._malloc(bytes.length);
  module.HEAPU8.set(bytes, copy);
  const refusal = module.ccall(
    "engine_load_weights",
    "string",
    ["number", "number", "number"],
    [size, copy, bytes.length],
  );
  module._free(copy);
  if (refusal) postMessage({ failed: "download" });
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.module) engine = start(data.module, data.threads);
    const module = await engine;
    if (data.weights) loadWeights(module, data.size, new Uint8Array(data.weights));
    if (data.request) module.ccall("engine_search", null, ["string"], [data.request]);
  } catch {
    postMessage({ failed: "crash" });
  }
});
