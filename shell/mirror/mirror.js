import { createElement, updateElement } from "./elements.js";

/** @typedef {import("../messages.js").MirrorNode} MirrorNode */

/** Keeps transparent elements over the canvas's widgets. They are updated in place, so that focus survives. */
export class Mirror {
  /** @type {Map<string, import("./elements.js").Mirrored>} */
  #elements = new Map();
  #root;
  /** @type {HTMLElement | undefined} */
  #dialog;
  /** @type {Element | null} where focus goes back to when the dialogs have closed */
  #opener = null;

  /**
   * @param {import("../app.js").App} app
   * @param {HTMLElement} root
   */
  constructor(app, root) {
    this.#root = root;
    app.on("mirror", ({ changed, removed }) => this.#update(changed, removed));
    app.on("focusOn", ({ target }) => this.#elements.get(target)?.control.focus());
    app.on("scrollTo", ({ target, top }) => this.#elements.get(target)?.control.scrollTo({ top }));
  }

  /** The dialog on top, if one is open. */
  get dialog() {
    return this.#dialog;
  }

  /**
   * @param {MirrorNode[]} changed
   * @param {string[]} removed
   */
  #update(changed, removed) {
    const focused = document.activeElement;
    for (const id of removed) {
      this.#elements.get(id)?.box.remove();
      this.#elements.delete(id);
    }
    for (const node of changed) this.#place(node);
    this.#followDialogs(focused);
    // A keyboard user whose button has gone would otherwise start again from the top of the page.
    if (focused !== document.body && document.activeElement === document.body) this.#focusHome();
  }

  /** @param {MirrorNode} node */
  #place(node) {
    let mirrored = this.#elements.get(node.id);
    if (mirrored?.role !== node.role) {
      const replaced = mirrored?.box;
      mirrored = createElement(node);
      this.#elements.set(node.id, mirrored);
      mirrored.box.append(...(replaced?.children ?? []));
      replaced?.replaceWith(mirrored.box);
    }
    updateElement(mirrored, node);
    const parent = this.#elements.get(node.parent)?.box ?? this.#root;
    const before = this.#elements.get(node.after)?.box;
    const next = before ? before.nextElementSibling : parent.firstElementChild;
    if (next !== mirrored.box) parent.insertBefore(mirrored.box, next);
  }

  /** @param {Element | null} focused */
  #followDialogs(focused) {
    const layers = /** @type {HTMLElement[]} */ ([...this.#root.children]);
    const top = layers.findLastIndex((layer) => layer.matches("[role=dialog]"));
    // Just under each dialog lies its backdrop.
    layers.forEach((layer, index) => (layer.inert = index < top - 1));
    if (layers[top] === this.#dialog) return;
    if (!this.#dialog) this.#opener = focused;
    this.#dialog = layers[top];
    const next = this.#dialog ?? this.#opener;
    if (next instanceof HTMLElement) next.focus();
  }

  #focusHome() {
    const square = this.#root.querySelector("[role=grid] [tabindex='0']");
    const home = this.#dialog ?? square ?? this.#root.querySelector("[aria-current]");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
}
