// The plain page that stands in for the application while it loads, or when it cannot run.
import { shellStrings } from "site:assets";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));

/** @param {string} key */
const text = (key) => shellStrings[document.documentElement.lang][key];

/** @param {number} share */
export function showProgress(share) {
  cover.querySelector("progress")?.setAttribute("value", String(share));
}

/** The page arrives in English. */
export function translateCover() {
  cover.querySelector("h1")?.replaceChildren(text("shell.title"));
  cover.querySelector("#slow")?.replaceChildren(text("shell.slow"));
  cover.querySelector("progress")?.setAttribute("aria-label", text("shell.loading"));
}

export function hideCover() {
  cover.hidden = true;
  stage.inert = false;
}

/** @param {string} key */
export function showFault(key) {
  const message = Object.assign(document.createElement("p"), { textContent: text(key) });
  message.setAttribute("role", "alert");
  const reload = Object.assign(document.createElement("button"), { textContent: text("shell.reload") });
  reload.addEventListener("click", () => location.reload());
  cover.replaceChildren(...cover.querySelectorAll("img, h1"), message, reload);
  cover.hidden = false;
  stage.inert = true;
}
