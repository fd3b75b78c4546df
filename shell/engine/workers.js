// The engine's workers. A busy worker hears no message. On an isolated page the first has threads and shared memory,
// and a flag there stops its search. Any other is stopped by ending it; the compiled module and the weights are kept
// here, which makes the next one quick to start.
import { assets } from "site:assets";
import { addressOf, download } from "../assets.js";
import { whenWorkerEnds } from "../worker-life.js";

/** @typedef {{ size: number, rules: string, weights: boolean }} Needs `rules` are a size or a variant, by name */
/** @typedef {Needs & { worker: number, id: number, request: string }} Search */

/** A module with one function, which holds one SIMD instruction. */
const SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 5, 1, 96, 0, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
);
/** Every search replies at once with a first result, so a worker that stays silent this long is dead. */
const FIRST_REPLY_PATIENCE_MS = 20_000;

/** Each helper's stack takes 4 MB of the module's fixed memory. */
const MOST_THREADS = 8;

/** @typedef {"engine" | "threads"} Build */

/** @type {Partial<Record<Build, Promise<WebAssembly.Module>>>} */
const compiled = {};
/** @type {Map<string, Promise<ArrayBuffer>>} by rules; Play, Review and Train may each be on another */
const weights = new Map();

/** @param {string} rules */
async function downloadWeights(rules) {
  const packed = new Blob([await download(`weights-${rules}.bin`)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/**
 * Fails with the cause that the application reports.
 * @param {Build} build
 * @param {Needs} needs
 */
async function fetchEngine(build, needs) {
  if (!WebAssembly.validate(SIMD_PROBE) || !window.DecompressionStream) throw new Error("unsupported");
  const module = (compiled[build] ??= download(`${build}.wasm`).then((bytes) => WebAssembly.compile(bytes)));
  if (needs.weights && !weights.has(needs.rules)) weights.set(needs.rules, downloadWeights(needs.rules));
  const bytes = needs.weights ? weights.get(needs.rules) : undefined;
  const [engine, data] = await Promise.allSettled([module, bytes]);
  if (engine.status === "fulfilled" && data.status === "fulfilled") return { module: engine.value, bytes: data.value };
  if (engine.status === "rejected") delete compiled[build];
  if (data.status === "rejected") weights.delete(needs.rules);
  if (engine.status === "rejected" && engine.reason instanceof WebAssembly.CompileError) throw new Error("unsupported");
  throw new Error(navigator.onLine ? "download" : "offline");
}

/** Beyond two cores, one is left to draw the page. */
function threadCount() {
  const cores = navigator.hardwareConcurrency;
  return Math.min(cores > 2 ? cores - 1 : cores, MOST_THREADS);
}

class Slot {
  /** @type {Worker | undefined} */
  #worker;
  #loadedRules = "";
  /** @type {Search | undefined} */
  #search;
  #searching = false;
  /** @type {Uint8Array | undefined} in shared memory: 1 while a stopped search has yet to end */
  #stopFlag;
  #patience = 0;
  #app;
  #build;

  /**
   * @param {import("../app.js").App} app
   * @param {Build} build
   */
  constructor(app, build) {
    this.#app = app;
    this.#build = build;
  }

  /** @param {Needs} needs */
  async warmUp(needs) {
    // A failure is reported when a search meets it.
    const build = this.#build;
    const engine = await fetchEngine(build, needs).catch(() => undefined);
    if (engine && !this.#search && build === this.#build) this.#prepare(engine, needs);
  }

  /** @param {Search} search */
  async start(search) {
    this.#search = search;
    // It waits for a stopped search to end, since the same flag would stop this one.
    if (this.#searching) return;
    try {
      const engine = await fetchEngine(this.#build, search);
      if (this.#search !== search) return;
      this.#prepare(engine, search).postMessage({ request: search.request });
      this.#searching = true;
      this.#patience = setTimeout(() => this.#fail("crash"), FIRST_REPLY_PATIENCE_MS);
    } catch (error) {
      if (this.#search === search) this.#fail(error instanceof Error ? error.message : "crash");
    }
  }

  stop() {
    this.#search = undefined;
    if (!this.#searching) return;
    if (this.#stopFlag) Atomics.store(this.#stopFlag, 0, 1);
    else this.#endWorker();
  }

  /**
   * @param {{ module: WebAssembly.Module, bytes?: ArrayBuffer }} engine
   * @param {Needs} needs
   */
  #prepare({ module, bytes }, { size, rules }) {
    const worker = (this.#worker ??= this.#spawn(module));
    if (bytes && this.#loadedRules !== rules) {
      worker.postMessage({ size, weights: bytes });
      this.#loadedRules = rules;
    }
    return worker;
  }

  /** @param {WebAssembly.Module} module */
  #spawn(module) {
    const worker = new Worker(addressOf(`${this.#build}-worker.js`), { type: "module" });
    /** @param {string} cause */
    const fail = (cause) => this.#worker === worker && this.#fail(cause);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.message ? "crash" : "download");
    });
    worker.addEventListener("message", ({ data }) => {
      if (data.lock) whenWorkerEnds(data.lock, () => fail("crash"));
      else if (data.failed) fail(data.failed);
      else if (this.#worker !== worker) return;
      else if (data.stopFlag) this.#stopFlag = data.stopFlag;
      else this.#receive(data);
    });
    worker.postMessage({ module, threads: this.#build === "threads" ? threadCount() : 1 });
    return worker;
  }

  /** @param {{ reply: string, done: boolean }} message */
  #receive({ reply, done }) {
    const search = this.#search;
    clearTimeout(this.#patience);
    if (done) {
      this.#search = undefined;
      this.#searching = false;
    }
    if (!this.#stopFlag?.[0]) return this.#app.send("engineReply", { id: search?.id, reply });
    if (!done) return;
    Atomics.store(this.#stopFlag, 0, 0);
    if (search) this.start(search);
  }

  /** @param {string} cause */
  #fail(cause) {
    const search = this.#search;
    // Threads that never started, as when memory is short, give way to the plain engine without a word.
    const fallsBack = this.#build === "threads" && !this.#stopFlag && (this.#worker || cause === "unsupported");
    this.#endWorker();
    this.#search = undefined;
    if (fallsBack) this.#build = "engine";
    if (!search) return;
    // A copy, so that a start of the same search that is still waiting for its download gives up.
    if (fallsBack) this.start({ ...search });
    else this.#app.send("engineFailed", { id: search.id, cause });
  }

  #endWorker() {
    clearTimeout(this.#patience);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#stopFlag = undefined;
    this.#loadedRules = "";
    this.#searching = false;
  }
}

/** @param {import("../app.js").App} app */
export function connectEngines(app) {
  /** @type {Slot[]} */
  const slots = [];
  const hasThreads = crossOriginIsolated && "threads.wasm" in assets;
  /** @param {number} index */
  const slot = (index) => (slots[index] ??= new Slot(app, index === 0 && hasThreads ? "threads" : "engine"));
  // The board's first frame comes before any download for the engine.
  app.on("warmEngine", (needs) => requestAnimationFrame(() => setTimeout(() => slot(0).warmUp(needs))));
  app.on("search", (search) => slot(search.worker).start(search));
  app.on("stopSearch", ({ worker }) => slot(worker).stop());
  addEventListener("online", () => app.send("online"));
}
