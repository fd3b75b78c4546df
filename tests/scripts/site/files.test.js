import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { create as readFont } from "fontkit";
import { inRoot, readSources } from "../../../scripts/site/paths.js";
import { downloadSizes } from "../../../scripts/site/sizes.js";
import { readCatalogues } from "../../../scripts/site/strings.js";

const catalogues = readCatalogues();

function fontNamed(name) {
  const file = readdirSync(inRoot("dist/assets")).find((candidate) => candidate.startsWith(`${name}.`));
  return readFont(readFileSync(inRoot("dist/assets", file)));
}

const missingFrom = (fonts, text) =>
  [...new Set(text.replaceAll("\n", ""))].filter(
    (sign) => !fonts.some((font) => font.hasGlyphForCodePoint(sign.codePointAt(0))),
  );

for (const face of ["regular", "bold"]) {
  test(`the ${face} fonts have every character of every string`, () => {
    // The name of another language is drawn by the browser, to spare its font's download.
    const english = Object.values({ ...catalogues.en, "language.ja": "" }).join("");
    assert.deepEqual(missingFrom([fontNamed(face)], english), []);
    assert.deepEqual(
      missingFrom([fontNamed(face), fontNamed(`${face}-ja`)], Object.values(catalogues.ja).join("")),
      [],
    );
  });
}

test("the icon font has every icon", () => {
  const codes = readSources(["web/ui"], /\.[ch]pp$/)
    .join("")
    .match(/(?<=Icon\{)0x[0-9a-f]+/g);
  assert.deepEqual(missingFrom([fontNamed("icons")], String.fromCodePoint(...codes.map(Number))), []);
});

test("the downloads are within their budgets", () => {
  const { firstMove, engine } = downloadSizes();
  assert.ok(firstMove <= 550_000, `${firstMove} bytes come before the first move`);
  assert.ok(engine <= 1_300_000, `the engine and its 8x8 weights are ${engine} bytes`);
});
