import createModule from "wasm:page";
import { drawGlyph } from "./glyphs.js";
import * as storage from "./storage.js";

/** @typedef {Record<string, any>} Fields */

/** The C++ application, as the shell sees it: events go in, and effects come out to their handlers. */
export class App {
  /** @type {Map<string, (effect: any) => void>} */
  #handlers = new Map();
  /** @type {Fields[]} */
  #pendingEffects = [];
  #module;
  #onCrash;
  #crashed = false;
  #timer = 0;

  /**
   * @param {Uint8Array<ArrayBuffer>} wasm
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onCrash
   */
  static async load(wasm, canvas, onCrash) {
    const compiled = await WebAssembly.compile(wasm);
    /** @type {import("wasm:page").PageModule} */
    const module = await new Promise((resolve, reject) => {
      createModule({
        canvas,
        shell: { ...storage, drawGlyph },
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject),
      }).then(resolve, reject);
    });
    return new App(module, onCrash);
  }

  /**
   * @param {import("wasm:page").PageModule} module
   * @param {() => void} onCrash
   */
  constructor(module, onCrash) {
    this.#module = module;
    this.#onCrash = onCrash;
    this.on("wake", ({ delay }) => {
      clearTimeout(this.#timer);
      if (delay !== null) this.#timer = setTimeout(() => this.send("tick"), delay);
    });
  }

  /** @returns {boolean} false when there is no WebGL */
  openCanvas() {
    return this.#module._openCanvas();
  }

  /**
   * @param {string} face
   * @param {Uint8Array} bytes
   */
  addFont(face, bytes) {
    const copy = this.#module._malloc(bytes.length);
    this.#module.HEAPU8.set(bytes, copy);
    this.#withText(face, (name) => this.#module._addFont(name, copy, bytes.length));
  }

  /** @param {string} strings the catalogue, as JSON */
  start(strings) {
    const [high, low] = crypto.getRandomValues(new Uint32Array(2));
    this.send("start", { strings, seed: (high >>> 12) * 2 ** 32 + low, cores: navigator.hardwareConcurrency });
  }

  /**
   * @param {string} type
   * @param {(effect: any) => void} handler
   */
  on(type, handler) {
    this.#handlers.set(type, handler);
  }

  /**
   * Handles an effect that wants an answer: the handler's result, or its error.
   * @param {string} type
   * @param {(effect: any) => Promise<unknown>} handler
   */
  answer(type, handler) {
    this.on(type, (effect) =>
      handler(effect).then(
        (value) => this.send("answer", { question: effect.question, value }),
        (error) => this.send("answer", { question: effect.question, error: String(error?.name ?? error) }),
      ),
    );
  }

  /**
   * @param {string} type
   * @param {Fields} [fields]
   * @returns {boolean} whether the application took the key that the event carries
   */
  send(type, fields) {
    if (this.#crashed) return false;
    const date = new Date();
    const moment = {
      elapsed: Math.round(performance.now()),
      date: +date,
      zoneOffset: date.getTimezoneOffset() * -60e3,
    };
    const { taken, effects } = this.#call(JSON.stringify({ ...fields, type, moment }, wellFormed));
    // A handler may cause another event, such as a change of focus. Its effects must wait their turn.
    const handling = this.#pendingEffects.length > 0;
    this.#pendingEffects.push(...effects);
    if (!handling) this.#handleEffects();
    return taken;
  }

  #handleEffects() {
    for (; this.#pendingEffects.length > 0; this.#pendingEffects.shift()) {
      const effect = this.#pendingEffects[0];
      try {
        this.#handlers.get(effect.type)?.(effect);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /**
   * @param {string} event
   * @returns {{ taken: boolean, effects: Fields[] }}
   */
  #call(event) {
    try {
      return JSON.parse(this.#module.UTF8ToString(this.#withText(event, this.#module._handleEvent)));
    } catch (error) {
      this.#crashed = true;
      this.#onCrash();
      throw error;
    }
  }

  /**
   * @template T
   * @param {string} text
   * @param {(pointer: number) => T} use
   */
  #withText(text, use) {
    const pointer = this.#module.stringToNewUTF8(text);
    const result = use(pointer);
    this.#module._free(pointer);
    return result;
  }
}

/**
 * Half a surrogate pair is not Unicode, and would spoil the whole event.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
