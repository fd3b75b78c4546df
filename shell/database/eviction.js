// Safari deletes what a site has stored after seven days of use without a visit, unless the site is installed.
import { readStored, writeStored } from "../storage.js";

const WARNED_AT = "reversi.warnedOfEviction";
const QUIET_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * Asks the browser to keep the games. Where a refusal has that cost, the player hears of it once a month.
 * @param {import("../bridge.js").Bridge} app
 */
export async function protectGames(app) {
  if (await navigator.storage?.persist?.()) return true;
  // Every browser on an iPhone has Safari's engine, and its rule.
  const atRisk = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (atRisk && Date.now() - Number(readStored("device", WARNED_AT)) > QUIET_MS) {
    writeStored("device", WARNED_AT, String(Date.now()));
    app.send("gamesAtRisk");
  }
  return false;
}
