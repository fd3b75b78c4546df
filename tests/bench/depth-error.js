// Compares a search's value with the solved score: node tests/bench/depth-error.js [POSITIONS] [DEPTH]
// The positions have 26 empty squares, and come from seeded games of level 8 against itself.
import { playPositions, resultsOf } from "./native.js";

const [count = 200, depth = 15] = process.argv.slice(2).map(Number);
const positions = playPositions(count, 26, 71);
const scoresWith = (...options) => resultsOf("solve", positions, ...options).map(({ score }) => score);

const estimates = scoresWith("--depth", depth);
const errors = scoresWith("--table-mb", 256).map((score, index) => Math.abs(score - estimates[index]));
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const mean = meanOf(errors);
const standardError = Math.sqrt(meanOf(errors.map((error) => (error - mean) ** 2)) / (errors.length - 1));
console.log(`Depth ${depth}, ${errors.length} positions: ${mean.toFixed(2)} ± ${standardError.toFixed(2)} discs`);
