// WebKit is the engine of every browser on an iPhone. Its GTK port is driven here through WebDriver.
import { spawn } from "node:child_process";
import { PNG } from "pngjs";
import { findProgram, openDisplay } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function openWebKit() {
  const display = await openDisplay();
  const spare = await serve();
  spare.close();
  const { origin, port } = new URL(spare.url);
  const driver = spawn(findProgram("REVERSI_WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    env: display.env,
    stdio: "ignore",
  });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("/status")).toPass();
  const { sessionId } = await call("/session", { capabilities: {} });
  return {
    call: (path, body) => call(`/session/${sessionId}${path}`, body),
    async close() {
      await call(`/session/${sessionId}`, undefined, "DELETE").catch(() => {});
      driver.kill();
      display.close();
    },
  };
}

test("a whole game against the engine in WebKit", async ({ site }) => {
  test.skip(process.platform !== "linux", "WebKitGTK is for Linux");
  const webkit = await openWebKit();
  const find = async (value) => (await webkit.call("/elements", { using: "css selector", value }))[0]?.[ELEMENT];
  const run = (script) => webkit.call("/execute/sync", { script, args: [] });
  try {
    await webkit.call("/url", { url: `${site}#size=6&black=human&white=5` });
    await webkit.call("/timeouts", { implicit: 120_000 });
    const status = () => run("return document.querySelector('[role=status]').textContent");
    for (;;) {
      const next = await find('[aria-label$="legal move"], [data-id$="/rematch"]');
      if ((await status()).includes("Game over")) break;
      await webkit.call(`/element/${next}/click`, {});
    }
    const [x, y, width] =
      await run(`const box = document.querySelector('[aria-label$=", white"]').getBoundingClientRect();
      return [box.x, box.y, box.width];`);
    const red = async () => {
      const picture = PNG.sync.read(Buffer.from(await webkit.call("/screenshot"), "base64"));
      return picture.data[(Math.round(y + width / 2) * picture.width + Math.round(x + width / 4)) * 4];
    };
    await expect.poll(red).toBeGreaterThan(190);
  } finally {
    await webkit.close();
  }
});
