// The build compiles a folder's files as one, which hides a missing include. This checks each matching file by itself.
// Run by scripts/lint, with the C++ files as input.
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { CLANG, checkEach, flagsOf, readFiles, shell, textOf, unitsCompiling } from "./clang.js";

const { all, wanted } = readFiles();
const folders = new Set(wanted.map(dirname));
const units = unitsCompiling(all.filter((file) => folders.has(dirname(file))));

/**
 * A header is compiled as the sources beside it are.
 * @param {string} file
 */
function unitFor(file) {
  /** @param {string} source */
  const fits = (source) => (file.endsWith(".cpp") ? source === file : dirname(source) === dirname(file));
  const unit = units.find(({ sources }) => sources.some(fits));
  if (!unit) throw new Error(`no build compiles ${file}: run scripts/build`);
  return unit;
}

/**
 * Such a header is checked by checking its source.
 * @param {string} file
 */
function leadsItsSource(file) {
  const source = file.replace(/\.hpp$/, ".cpp");
  if (source === file || !existsSync(source) || !wanted.includes(source)) return false;
  const first = textOf(source).match(/^#include ["<](.+)[">]/m)?.[1] ?? "";
  return basename(first) === basename(file) && file.endsWith(first);
}

await checkEach(
  wanted.filter((file) => !leadsItsSource(file)),
  async (file) => shell(`${CLANG} ${await flagsOf(unitFor(file))} -w -fsyntax-only -ferror-limit=3 -x c++ "${file}"`),
);
