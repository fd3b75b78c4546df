import { App } from "./app.js";
import { connectClipboard } from "./clipboard.js";
import { connectAddress } from "./address.js";
import { connectAssets, downloadAll } from "./assets.js";
import { hideCover, showFault, showProgress } from "./cover.js";
import { connectDisplay } from "./display.js";
import { connectDownloads } from "./downloads.js";
import { connectEngines } from "./engine/workers.js";
import { connectLibrary } from "./library/index.js";
import { connectInput } from "./mirror/input.js";
import { Mirror } from "./mirror/mirror.js";
import { connectSound } from "./sound.js";

const FONTS = ["regular", "bold", "icons"];

async function start() {
  if (typeof WebAssembly !== "object") return showFault("shell.noWasm");
  const names = ["page.wasm", "en.json", ...FONTS.map((face) => `${face}.ttf`)];
  const files = await downloadAll(names, showProgress).catch(() => undefined);
  if (!files) return showFault("shell.download");
  const [wasm, strings, ...fonts] = files;

  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const app = await App.load(wasm, canvas, () => showFault("shell.crashed")).catch(() => undefined);
  if (!app) return showFault("shell.noWasm");
  if (!app.openCanvas()) return showFault("shell.noWebGl");
  FONTS.forEach((face, index) => app.addFont(face, fonts[index]));

  const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  connectInput(app, root, new Mirror(app, root));
  const services = [connectAssets, connectClipboard, connectDownloads, connectEngines, connectLibrary, connectSound];
  for (const connect of services) connect(app);
  app.start(new TextDecoder().decode(strings));
  connectAddress(app);
  hideCover();
  connectDisplay(app, canvas);
}

start().catch((error) => {
  showFault("shell.crashed");
  throw error;
});
