// Assembles dist/ from the compiled modules, the shell and the assets. Run by scripts/build.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { makeFonts } from "./fonts.js";
import { makeNotices } from "./notices.js";
import { inRoot, readText } from "./paths.js";
import { readCatalogues, shellPart } from "./strings.js";

const catalogues = readCatalogues();
/** @type {Map<string, Uint8Array | string>} by address */
const files = new Map();
/** @type {Record<string, { url: string, bytes: number }>} */
const assets = {};

/**
 * An asset's address holds a hash of its content, so no cache can mix two releases.
 * @param {string} plainName
 * @param {Uint8Array | string} content
 */
function addAsset(plainName, content) {
  const { name, ext } = parse(plainName);
  const url = `assets/${name}.${createHash("sha256").update(content).digest("hex").slice(0, 10)}${ext}`;
  assets[plainName] = { url, bytes: Buffer.byteLength(content) };
  files.set(url, content);
}

/** @param {string} entry inside shell/ */
async function bundle(entry) {
  const shellStrings = Object.fromEntries(
    Object.entries(catalogues).map(([language, all]) => [language, shellPart(all)]),
  );
  const { outputFiles } = await build({
    entryPoints: [inRoot("shell", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    charset: "utf8",
    target: "es2022",
    alias: { "wasm:page": inRoot("build/page/page.js"), "wasm:engine": inRoot("build/wasm/engine.js") },
    plugins: [
      {
        name: "site:assets",
        setup(bundler) {
          bundler.onResolve({ filter: /^site:assets$/ }, ({ path }) => ({ path, namespace: "site" }));
          bundler.onLoad({ filter: /./, namespace: "site" }, () => ({
            contents: JSON.stringify({ assets, shellStrings }),
            loader: "json",
          }));
        },
      },
    ],
  });
  return outputFiles[0].contents;
}

/** @param {string} template with {{asset.name}} and {{string.key}} in it */
function fillIn(template) {
  return template.replace(/\{\{(.+?)\}\}/g, (_, name) => {
    const value = assets[name]?.url ?? catalogues.en[name];
    if (value === undefined) throw new Error(`${name} is neither an asset nor a string`);
    return value.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  });
}

addAsset("page.wasm", readFileSync(inRoot("build/page/page.wasm")));
if (existsSync(inRoot("build/wasm/engine.wasm"))) {
  addAsset("engine.wasm", readFileSync(inRoot("build/wasm/engine.wasm")));
  // Hosts seldom compress a type that they do not know, so the weights are compressed here.
  for (const file of readdirSync(inRoot("assets/weights"))) {
    addAsset(`weights-${file}`, gzipSync(readFileSync(inRoot("assets/weights", file))));
  }
  addAsset("engine-worker.js", await bundle("engine/worker.js"));
}
for (const file of readdirSync(inRoot("assets"))) {
  if (file.endsWith(".json")) addAsset(file, JSON.stringify(JSON.parse(readText("assets", file))));
}
for (const [language, catalogue] of Object.entries(catalogues)) addAsset(`${language}.json`, JSON.stringify(catalogue));
for (const [name, font] of Object.entries(await makeFonts(catalogues))) addAsset(name, font);
addAsset("icon.svg", readText("assets/icon.svg"));
addAsset("style.css", await bundle("style.css"));
addAsset("main.js", await bundle("main.js"));
files.set("index.html", fillIn(readText("shell/index.html")));
files.set("third-party-notices.txt", makeNotices());

const site = inRoot("dist");
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });
for (const [url, content] of files) writeFileSync(join(site, url), content);
