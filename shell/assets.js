import { assets } from "site:assets";
import { fetchUnlessStalled } from "./fetching.js";

/** @type {Set<string>} the assets that this visit has used */
export const downloaded = new Set();

/** @param {string} name */
export const addressOf = (name) => new URL(assets[name].url, document.baseURI).href;

/** @type {Set<string>} the assets whose latest download failed, perhaps with a wrong answer that is now cached */
const suspect = new Set();

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onChunk]
 */
export async function download(name, onChunk) {
  try {
    return await downloadOnce(name, suspect.delete(name) ? "reload" : "default", onChunk);
  } catch (error) {
    suspect.add(name);
    throw error;
  }
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onChunk]
 */
async function downloadOnce(name, cache, onChunk) {
  const response = await fetchUnlessStalled(addressOf(name), cache);
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const bytes = new Uint8Array(assets[name].bytes);
  let length = 0;
  for (const reader = response.body.getReader(); ;) {
    const { value } = await reader.read();
    if (!value) break;
    bytes.set(value, length);
    length += value.length;
    onChunk?.(value.length);
  }
  // Some hosts and hotel networks answer for a missing file with a page of their own.
  if (length !== bytes.length) throw new Error(`${name}: not the expected file`);
  downloaded.add(name);
  return bytes;
}

/**
 * @param {string[]} names
 * @param {(share: number) => void} [onProgress]
 */
export async function downloadAll(names, onProgress) {
  const total = names.reduce((sum, name) => sum + assets[name].bytes, 0);
  let received = 0;
  const files = await Promise.all(
    names.map((name) => download(name, (bytes) => onProgress?.((received += bytes) / total))),
  );
  return new Map(names.map((name, index) => [name, files[index]]));
}

/** @param {import("./app.js").App} app */
export function connectAssets(app) {
  app.answer("loadAsset", ({ name }) => download(name));
}
