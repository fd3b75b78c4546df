// tsc holds the shell's fields to shell/messages.d.ts. This holds both sides to its names, and finds those not in use.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot, readSources } from "../../../scripts/site/paths.js";

const declarations = readFileSync(inRoot("shell/messages.d.ts"), "utf8");
const application = readSources(["web/platform", "web/archive"], /\.[ch]pp$/).join("\n");
const shell = readSources(["shell"], /\.js$/).join("\n");

const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();

function declared(kind) {
  const [body] = declarations.match(new RegExp(`^export interface ${kind} \\{.*?^\\}`, "ms"));
  return namesIn(body, /^ {2}(\w+)\(/gm);
}

for (const [kind, pattern] of Object.entries({
  Events: /\btype [=!]= "(\w+)"/g,
  Effects: /\.send\(\s*"(\w+)"/g,
  Questions: /\.ask\w*\(\s*"(\w+)"/g,
  Calls: /\bcallShell\(\s*"(\w+)"/g,
})) {
  test(`C++ uses exactly the declared ${kind}`, () => assert.deepEqual(namesIn(application, pattern), declared(kind)));
}

for (const [kind, pattern] of Object.entries({
  Events: /\.send\(\s*"(\w+)"/g,
  Effects: /\.on\(\s*"(\w+)"/g,
  Questions: /\.answer\(\s*"(\w+)"/g,
})) {
  test(`the shell uses exactly the declared ${kind}`, () => assert.deepEqual(namesIn(shell, pattern), declared(kind)));
}
