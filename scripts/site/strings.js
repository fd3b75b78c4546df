import { readdirSync } from "node:fs";
import { inRoot, readSources } from "./paths.js";

/** @typedef {Record<string, string>} Catalogue */

/** @returns {Record<string, Catalogue>} each language's files, merged */
export function readCatalogues() {
  return Object.fromEntries(
    readdirSync(inRoot("assets/strings")).map((language) => {
      const parts = readSources([`assets/strings/${language}`], /\.json$/).map((text) => JSON.parse(text));
      return [language, Object.assign({}, ...parts)];
    }),
  );
}

/** @param {Catalogue} catalogue */
export const shellPart = (catalogue) =>
  Object.fromEntries(Object.entries(catalogue).filter(([key]) => key.startsWith("shell.")));
