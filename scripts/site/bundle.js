import { build } from "esbuild";
import { inRoot } from "./paths.js";

/**
 * @param {string} entry inside shell/
 * @param {object} facts what it may import from "site:assets"
 * @param {string} engine the module that "wasm:engine" stands for
 */
export async function bundle(entry, facts, engine = "engine") {
  const { outputFiles } = await build({
    entryPoints: [inRoot("shell", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    charset: "utf8",
    target: "es2022",
    alias: {
      "wasm:page": inRoot("build/page/page.js"),
      "wasm:archive": inRoot("build/page/archive.js"),
      "wasm:engine": inRoot(`build/wasm/${engine}.js`),
    },
    plugins: [
      {
        name: "site:assets",
        setup(bundler) {
          bundler.onResolve({ filter: /^site:assets$/ }, ({ path }) => ({ path, namespace: "site" }));
          bundler.onLoad({ filter: /./, namespace: "site" }, () => ({
            contents: JSON.stringify(facts),
            loader: "json",
          }));
        },
      },
    ],
  });
  return outputFiles[0].contents;
}
