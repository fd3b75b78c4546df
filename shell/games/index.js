import { connectGames } from "./games.js";
import { connectIntake } from "./intake.js";

/** @param {import("../app.js").App} app */
export function connectLibrary(app) {
  connectGames(app);
  connectIntake(app);
}
