// The build compiles a folder's files as one, which hides a missing include. This checks each file by itself, with its
// build's flags. Run by scripts/lint, with the C++ files as input and a pattern for those to check.
import { exec } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { promisify } from "node:util";

/** @typedef {{ build: string, flags: string }} Recipe */

const FOLDER = "build/apart";
/** Most of a file's time would go on these, so they are precompiled. None is the project's. */
const STANDARD_HEADERS = `algorithm array bit charconv chrono cmath expected filesystem fstream functional iomanip map
  memory optional ranges set span sstream string vector`.split(/\s+/);

/** @param {string} file */
const textOf = (file) => readFileSync(file, "utf8");

/** @param {string} file */
function buildOf(file) {
  if (file.startsWith("web/worker/")) return "wasm";
  return file.startsWith("web/") ? "page" : "native";
}

/**
 * How a build compiles each of its sources, but for optimisation.
 * @param {string} build
 * @returns {[string, Recipe][]}
 */
function recipesOf(build) {
  const database = `build/${build}/compile_commands.json`;
  if (!existsSync(database)) throw new Error(`build/${build} is not configured: run scripts/build`);
  /** @type {{ command: string, file: string }[]} */
  const units = JSON.parse(textOf(database));
  return units.flatMap(({ command, file }) => {
    const flags = command.slice(command.indexOf(" -"), command.lastIndexOf(" -o ")).replace(/ -O\w/g, "");
    const joined = file.includes("/Unity/") ? [...textOf(file).matchAll(/#include "(.+)"/g)] : [["", file]];
    return joined
      .map(([, source]) => relative(".", source))
      .filter((source) => buildOf(source) === build)
      .map((source) => /** @type {[string, Recipe]} */ ([source, { build, flags }]));
  });
}

/**
 * A header is compiled as the sources beside it are.
 * @param {string} file
 * @param {Map<string, Recipe>} recipes
 */
function recipeFor(file, recipes) {
  const source = file.endsWith(".cpp") ? file : [...recipes.keys()].find((other) => dirname(other) === dirname(file));
  const recipe = recipes.get(source ?? "");
  if (!recipe) throw new Error(`no build compiles ${file}: run scripts/build`);
  return recipe;
}

/**
 * Such a header is checked by checking its source.
 * @param {string} file
 */
function leadsItsSource(file) {
  const source = file.replace(/\.hpp$/, ".cpp");
  if (source === file || !existsSync(source)) return false;
  const first = textOf(source).match(/^#include ["<](.+)[">]/m)?.[1] ?? "";
  return basename(first) === basename(file) && file.endsWith(first);
}

/**
 * @param {Recipe} recipe
 * @param {string} task
 */
function clang({ build, flags }, task) {
  const target = build === "native" ? "" : '$WASM_FLAGS --sysroot="$WASM_SYSROOT"';
  return promisify(exec)(`"$LINTERS"/clang++-[0-9]* ${target} ${flags} -w ${task}`);
}

/** @type {Map<string, Promise<string>>} */
const precompiled = new Map();

/**
 * One precompiled header serves all the targets of a build, so it takes only the flags that they share.
 * @param {Recipe} recipe
 */
function standardHeadersFor({ build, flags }) {
  const shared = { build, flags: flags.match(/ -(std=|f|m|pthread|DNDEBUG)\S*/g)?.join("") ?? "" };
  const output = `${FOLDER}/${build}.pch`;
  const task = `-fpch-instantiate-templates -x c++-header ${FOLDER}/standard.hpp -o ${output}`;
  const made = precompiled.get(build) ?? clang(shared, task).then(() => output);
  precompiled.set(build, made);
  return made;
}

/**
 * Takes files from the queue until it is empty.
 * @param {string[]} queue
 * @param {Map<string, Recipe>} recipes
 */
async function checkQueue(queue, recipes) {
  while (queue.length > 0) {
    const [file] = queue.splice(0, 1);
    const recipe = recipeFor(file, recipes);
    const headers = await standardHeadersFor(recipe);
    await clang(recipe, `-fsyntax-only -ferror-limit=3 -include-pch ${headers} -x c++ "${file}"`).catch((error) => {
      console.error(`${file} does not compile by itself:\n${error.stderr}`);
      process.exitCode = 1;
    });
  }
}

const wanted = new RegExp(process.argv[2] ?? "");
const files = readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .filter((file) => wanted.test(file));
if (files.length === 0) throw new Error(`no C++ file matches ${wanted}`);
const queue = files.filter((file) => !leadsItsSource(file) || !files.includes(file.replace(/hpp$/, "cpp")));
const recipes = new Map([...new Set(files.map(buildOf))].flatMap(recipesOf));
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/standard.hpp`, STANDARD_HEADERS.map((name) => `#include <${name}>\n`).join(""));
await Promise.all(Array.from({ length: Number(process.env.JOBS ?? 1) }, () => checkQueue(queue, recipes)));
