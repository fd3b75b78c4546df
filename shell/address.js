// The address's fragment, which names the tab, the game and the open dialogs, or holds a link. An entry that the page
// adds to the history has the state `{ beneath }`: the address of the entry before it.
import { readStored, removeStored, writeStored } from "./storage.js";

/** Holds the fragment that the application last asked for, until the player goes elsewhere. */
const WANTED_KEY = "reversi.fragment";
/** The browser says nothing if it cannot go back, as after its history was cleared. */
const BACK_PATIENCE_MS = 2000;

export const pageAddress = () => location.href.split("#")[0];
const isOwnEntry = () => Boolean(history.state?.beneath);

/** A reload can overtake the closing of a dialog, and would load the dialog's address again. */
export function startingAddress() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const wanted = readStored("tab", WANTED_KEY);
  if (navigation?.type === "reload" && location.hash.includes("?") && wanted && wanted !== location.hash) {
    history.replaceState(null, "", pageAddress() + wanted);
  }
  removeStored("tab", WANTED_KEY);
  return { fragment: location.hash, ownEntry: isOwnEntry() };
}

/** @param {import("./app.js").App} app */
export function connectAddress(app) {
  /** @type {{ address: string, patience: number } | undefined} Going back takes time, and other changes wait for it. */
  let returning;
  /** @type {(() => void)[]} */
  let waiting = [];

  /** @param {() => void} change */
  const inTurn = (change) => (returning ? waiting.push(change) : change());
  const finishReturning = () => {
    clearTimeout(returning?.patience);
    returning = undefined;
    waiting.splice(0).forEach(inTurn);
  };

  app.on("setFragment", ({ fragment, newEntry }) => {
    if (!writeStored("tab", WANTED_KEY, fragment)) removeStored("tab", WANTED_KEY);
    inTurn(() => {
      if (newEntry) history.pushState({ beneath: location.href }, "", pageAddress() + fragment);
      else history.replaceState(history.state, "", pageAddress() + fragment);
    });
  });
  app.on("goBack", () => {
    inTurn(() => {
      if (!isOwnEntry()) return;
      returning = { address: history.state.beneath, patience: setTimeout(finishReturning, BACK_PATIENCE_MS) };
      history.back();
    });
  });
  // The event comes a task late, when the application may have set another fragment already.
  addEventListener("hashchange", ({ newURL }) => {
    if (newURL === returning?.address) return finishReturning();
    // The player has gone elsewhere, so what was waiting no longer holds.
    waiting = [];
    removeStored("tab", WANTED_KEY);
    finishReturning();
    app.send("fragmentChanged", { fragment: new URL(newURL).hash, ownEntry: isOwnEntry() });
  });
}
