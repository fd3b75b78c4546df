// Counts the proved best moves that the default review faults: node tests/bench/false-faults.js
// Each solved line gives every position from its start down to 25 empty squares, where the review is not yet exact.
import { boardsOf, playPositions, resultsOf } from "./native.js";

const LAST_EMPTIES = 25;
const LINES_BY_EMPTIES = { 26: 100, 27: 40, 28: 20 };
const isFaulted = ({ grade, why }) => ![null, "best", "good"].includes(grade) || Boolean(why);

for (const [empties, count] of Object.entries(LINES_BY_EMPTIES)) {
  let games = boardsOf(playPositions(count, empties, 100 + Number(empties))).map((board) => `${board} `);
  for (let left = empties; left >= LAST_EMPTIES; left--) {
    games = resultsOf("solve", boardsOf(games), "--table-mb", 64).map(({ move }, index) => games[index] + move);
  }
  const moves = resultsOf("review", games).flatMap((game) => game.moves);
  console.log(`From ${empties} empty squares: ${moves.filter(isFaulted).length} of ${moves.length} best moves faulted`);
}
