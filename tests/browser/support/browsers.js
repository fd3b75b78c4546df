import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(setting, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH: run scripts/setup browsers, or set ${setting}`);
  return found;
}

export const chromiumOptions = () => ({
  // The headless shell is the same engine without the browser around it, and takes a third less processor time.
  executablePath: findProgram("REVERSI_CHROMIUM", "chromium-headless-shell", "chromium", "google-chrome"),
  // Only WebGL needs the emulated GPU, and compositing is quicker without it.
  args: ["--disable-gpu-compositing", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

/** A screen for browsers that need a window: a virtual one on Linux. */
export async function openDisplay() {
  if (process.platform !== "linux") return { env: process.env, close() {} };
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, close: () => server.kill() };
}
