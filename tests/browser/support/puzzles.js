import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

export const asset = (name) => JSON.parse(readFileSync(new URL(`../../../assets/${name}`, import.meta.url), "utf8"));

/** The endgame puzzles of one size and difficulty, in order. */
export const shelf = (size, difficulty) =>
  asset("problems/endgames.json").puzzles.filter((puzzle) => puzzle.size === size && puzzle.difficulty === difficulty);

/** The first puzzle on the shelf, as the tab opens it. */
export const firstPuzzle = () => shelf(6, 1)[0];

export const legalMoves = (game) =>
  game.legalSquares.evaluateAll((squares) => squares.map((square) => square.ariaLabel.split(",")[0]));

/** Plays a move of a puzzle, and tells what became of it. */
export async function tryMove(game, square) {
  const before = await game.status.textContent();
  await game.play(square);
  await expect(game.status).not.toHaveText(before);
  await expect(game.status).toHaveText(/Your move again|lets the win go|You win/);
  return game.status.textContent();
}

/** Plays the first puzzle out, taking back each later move that fails. */
export async function winFirstPuzzle(game) {
  let outcome = await tryMove(game, firstPuzzle().solution);
  while (!outcome.includes("You win")) {
    expect(outcome).toContain("Your move again");
    for (const move of await legalMoves(game)) {
      outcome = await tryMove(game, move);
      if (!outcome.includes("lets the win go")) break;
      await game.button("Take it back").click();
    }
  }
}
