import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string[]} parts a path inside the checkout */
export const inRoot = (...parts) => join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);

/** @param {string[]} parts */
export const readText = (...parts) => readFileSync(inRoot(...parts), "utf8");

/**
 * The text of every file in these folders whose name matches.
 * @param {string[]} folders
 * @param {RegExp} name
 */
export function readSources(folders, name) {
  return folders.flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => name.test(file))
      .sort()
      .map((file) => readText(folder, file)),
  );
}
