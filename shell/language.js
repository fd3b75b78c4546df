// Which language the page speaks, and the files that it needs for it.
import { assets, shellStrings } from "site:assets";
import { downloadAll } from "./assets.js";
import { manifestOf } from "./offline/manifest.js";
import { readStored } from "./storage.js";

/**
 * @param {unknown} choice a language tag; anything else follows the browser
 * @returns {string}
 */
function resolve(choice) {
  const wanted = [String(choice), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((tag) => Object.hasOwn(shellStrings, tag)) ?? "en";
}

/** The application owns the settings, but its strings are downloaded before it can be asked. */
export function startingLanguage() {
  try {
    return resolve(JSON.parse(readStored("device", "reversi.settings") ?? "{}").language);
  } catch {
    return resolve("");
  }
}

let titleNote = "";

/** @param {string} language */
export function declareLanguage(language) {
  document.documentElement.lang = language;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestOf(language));
  document.title = [titleNote, shellStrings[language]["shell.title"]].filter(Boolean).join(" · ");
}

/**
 * The catalogue, then any fonts of the language's own.
 * @param {string} language
 */
export const languageFiles = (language) =>
  [`${language}.json`, `regular-${language}.ttf`, `bold-${language}.ttf`].filter((name) => name in assets);

/**
 * Gives the application the fonts among these files, and returns the catalogue.
 * @param {import("./app.js").App} app
 * @param {Map<string, Uint8Array>} files
 * @param {string} language
 */
export function unpackLanguage(app, files, language) {
  for (const [name, bytes] of files) {
    if (name.endsWith(".ttf")) app.addFont(name.replace(".ttf", ""), bytes);
  }
  return new TextDecoder().decode(files.get(`${language}.json`));
}

/** @param {import("./app.js").App} app */
export function connectLanguage(app) {
  app.answer("loadLanguage", async ({ choice }) => {
    const language = resolve(choice);
    return { language, strings: unpackLanguage(app, await downloadAll(languageFiles(language)), language) };
  });
  app.on("setTitleNote", ({ note }) => {
    titleNote = note;
    declareLanguage(document.documentElement.lang);
  });
  app.on("declareLanguage", ({ language }) => declareLanguage(language));
}
