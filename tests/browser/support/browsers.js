import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(setting, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH: run scripts/setup browsers, or set ${setting}`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: findProgram("REVERSI_CHROMIUM", "chromium", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
