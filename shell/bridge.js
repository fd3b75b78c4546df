/** @typedef {import("./messages.js").Events} Events */
/** @typedef {import("./messages.js").Effects} Effects */
/** @typedef {import("./messages.js").Questions} Questions */
/** @typedef {{ type: string }} Effect */

/** A C++ module, as the shell sees it: events go in, and effects come out to their handlers. */
export class Bridge {
  /** @type {Map<string, (effect: any) => void>} */
  #handlers = new Map();
  /** @type {Effect[]} */
  #pendingEffects = [];
  #module;
  #onCrash;
  #crashed = false;
  #timer = 0;

  /**
   * @param {BridgeModule} module
   * @param {() => void} onCrash
   */
  constructor(module, onCrash) {
    this.#module = module;
    this.#onCrash = onCrash;
    this.on("wake", ({ delay }) => {
      clearTimeout(this.#timer);
      if (delay !== null) this.#timer = setTimeout(() => this.send("tick"), delay);
    });
    this.on("unknownEvent", ({ name }) => {
      throw new Error(`The application knows no event "${name}"`);
    });
  }

  /**
   * @template {keyof Effects} Type
   * @param {Type} type
   * @param {Effects[Type]} handler
   */
  on(type, handler) {
    this.#handlers.set(type, handler);
  }

  /**
   * Answers a question with the handler's result, or its error.
   * @template {keyof Questions} Type
   * @param {Type} type
   * @param {Questions[Type]} handler
   */
  answer(type, handler) {
    this.#handlers.set(type, async (effect) => {
      const result = await handler(effect).then(
        (value) => (value instanceof Uint8Array ? { bytes: value } : { value }),
        (error) => ({ error: String(error?.name ?? error) }),
      );
      this.send("answer", { question: effect.question, ...result });
    });
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Parameters<Events[Type]>} fields
   * @returns {boolean} whether the application took the key that the event carries
   */
  send(type, ...fields) {
    if (this.#crashed) return false;
    const date = new Date();
    const moment = {
      elapsed: Math.round(performance.now()),
      date: +date,
      zoneOffset: date.getTimezoneOffset() * -60e3,
    };
    const { bytes, ...event } = { bytes: new Uint8Array(), ...fields[0], type, moment };
    const { taken, effects } = this.#call(JSON.stringify(event, wellFormed), bytes);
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
        const handler = this.#handlers.get(effect.type);
        if (!handler) throw new Error(`The shell knows no effect "${effect.type}"`);
        handler(effect);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /**
   * @param {string} event
   * @param {Uint8Array} bytes
   * @returns {{ taken: boolean, effects: Effect[] }}
   */
  #call(event, bytes) {
    try {
      const copy = this.copyIn(bytes);
      const result = this.withText(event, (json) => this.#module._handleEvent(json, copy, bytes.length));
      this.#module._free(copy);
      return JSON.parse(this.#module.UTF8ToString(result));
    } catch (error) {
      this.#crashed = true;
      this.#onCrash();
      throw error;
    }
  }

  /**
   * @protected
   * @param {Uint8Array} bytes
   * @returns {number} their place in the module's memory, from malloc
   */
  copyIn(bytes) {
    const copy = this.#module._malloc(bytes.length);
    this.#module.HEAPU8.set(bytes, copy);
    return copy;
  }

  /**
   * @protected
   * @template T
   * @param {string} text
   * @param {(pointer: number) => T} use
   */
  withText(text, use) {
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
