// The engine's WebAssembly module against the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot, readText } from "../../../scripts/site/paths.js";

const reversi = (input, ...words) => execFileSync(inRoot("build/native/reversi"), words, { input, encoding: "utf8" });

// Node would read the file as CommonJS, as the command beside it needs.
const source = readText("build/wasm/engine.js").replaceAll("import.meta.url", '"file:///"');
const { default: createEngine } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

async function searchInWasm(request) {
  let reply;
  const engine = await createEngine({
    wasmBinary: readFileSync(inRoot("build/wasm/engine.wasm")),
    onReply: (json) => (reply = JSON.parse(json)),
  });
  const weights = readFileSync(inRoot(`assets/weights/${request.size}.bin`));
  const copy = engine._malloc(weights.length);
  engine.HEAPU8.set(weights, copy);
  const numbers = ["number", "number", "number"];
  assert.equal(engine.ccall("engine_load_weights", "string", numbers, [request.size, copy, weights.length]), "");
  engine.ccall("engine_search", null, ["string"], [JSON.stringify(request)]);
  return reply;
}

/** A board string's cells: an irregular pattern of discs, but for the squares that are to be empty. */
const cellsOf = (size, isEmpty) =>
  Array.from({ length: size * size }, (_, i) => (isEmpty(i) ? "-" : "XO"[((i * i) % 7) % 2])).join("");

async function expectSameSearch(size, cells, depth) {
  const flags = depth ? ["--depth", `${depth}`] : [];
  const native = JSON.parse(reversi(`${cells} X`, "solve", "-", "--json", ...flags));
  const nameOf = (i) => String.fromCharCode(97 + (i % size)) + (Math.floor(i / size) + 1);
  const discs = (sign) => [...cells].flatMap((cell, i) => (cell === sign ? [nameOf(i)] : []));
  const position = { size, black: discs("X"), white: discs("O"), toMove: "black" };
  const request = { id: 1, task: "bestMove", ...position, level: "max", depth, solveEmpties: 0, seed: 0 };
  const { nodes, lines } = await searchInWasm(request);
  assert.ok(nodes > 1000, `only ${nodes} nodes`);
  assert.deepEqual([lines[0].moves[0], lines[0].centidiscs / 100, nodes], [native.move, native.score, native.nodes]);
}

for (const size of [6, 8, 10, 12, 14, 16]) {
  test(`on ${size}x${size} it visits the same nodes as the native engine, in the midgame and the endgame`, async () => {
    const isOuter = (coordinate) => Math.abs(coordinate + 0.5 - size / 2) > 2;
    const midgame = cellsOf(size, (i) => isOuter(i % size) || isOuter(Math.floor(i / size)));
    await expectSameSearch(size, midgame, 7);
    const endgame = cellsOf(size, (i) => i < 7 || i >= size * size - 7);
    await expectSameSearch(size, endgame);
  });
}
