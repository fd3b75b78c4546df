// Runs clang-tidy on each unit that has a matching file. Run by scripts/lint, with the C++ files as input.
import { checkEach, flagsOf, readFiles, shell, unitsCompiling } from "./clang.js";

/** GCC 12's own stable_sort calls a deprecated function. The builds still report any such call of ours. */
const QUIET = "-Wno-unknown-warning-option -Wno-c2y-extensions -Wno-deprecated-declarations";

const sources = readFiles().wanted.map((file) => file.replace(/\.hpp$/, ".cpp"));
const units = unitsCompiling(sources);
if (units.length === 0) throw new Error("no build compiles those files: run scripts/build");
await checkEach(units, async (unit) =>
  shell(`"$LINTERS/clang-tidy" --quiet "${unit.file}" -- ${await flagsOf(unit)} ${QUIET}`),
);
