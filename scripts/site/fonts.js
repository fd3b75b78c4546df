// Cuts the fonts down to the characters that the page shows.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { inRoot, readSources } from "./paths.js";

/** @type {(first: number, last: number) => string} */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** Latin-1 for players' names, and the signs that the code itself writes. */
const ALWAYS = range(0x20, 0x7e) + range(0xa0, 0xff) + "…−–";

/**
 * ImGui reads outlines and advances, and nothing else.
 * @param {string} file inside node_modules
 * @param {string} characters
 */
function subset(file, characters) {
  return subsetFont(readFileSync(inRoot("node_modules", file)), characters, {
    targetFormat: "sfnt",
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ["GPOS", "GSUB", "GDEF", "STAT"],
  });
}

/**
 * @param {Record<string, import("./strings.js").Catalogue>} catalogues
 * @returns {Promise<Record<string, Buffer>>}
 */
export async function makeFonts(catalogues) {
  const japanese = Object.values(catalogues.ja ?? {}).join("");
  const latin = ALWAYS + Object.values(catalogues.en).join("") + japanese.replace(/[^\u2000-\u2bff]/g, "");
  const noto = "@fontsource/noto-sans-jp/files/noto-sans-jp-japanese";
  const iconCodes = readSources(["web/ui"], /\.[ch]pp$/).flatMap((source) => [
    ...source.matchAll(/Icon\{(0x[0-9a-f]+)\}/g),
  ]);
  return {
    "regular.ttf": await subset("inter-ui/web/Inter-Regular.woff2", latin),
    "bold.ttf": await subset("inter-ui/web/Inter-SemiBold.woff2", latin),
    "regular-ja.ttf": await subset(`${noto}-400-normal.woff2`, japanese),
    "bold-ja.ttf": await subset(`${noto}-600-normal.woff2`, japanese),
    "icons.ttf": await subset(
      "lucide-static/font/lucide.ttf",
      String.fromCodePoint(...iconCodes.map(([, code]) => Number(code))),
    ),
  };
}
