// Files for the player to keep.

/** Enough for print. */
const PNG_SCALE = 3;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari may ask first, and needs the address until it has its answer.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {import("./bridge.js").Bridge} app
 * @param {(file: File) => void} onFinished
 */
export function collectDownloads(app, onFinished) {
  /** @type {Map<string, Blob[]>} as Blobs, which the browser can keep on disk */
  const unfinished = new Map();
  app.on("beginDownload", ({ name }) => unfinished.set(name, []));
  app.on("addToDownload", ({ name, text }) => unfinished.get(name)?.push(new Blob([text])));
  app.on("finishDownload", ({ name }) => {
    const pieces = unfinished.get(name);
    unfinished.delete(name);
    if (pieces) onFinished(new File(pieces, name, { type: "application/octet-stream" }));
  });
}

/** @param {import("./app.js").App} app */
export function connectDownloads(app) {
  collectDownloads(app, (file) => saveFile(file.name, file));
  app.on("saveAsPng", async ({ name, svg }) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const size = { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE };
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
    canvas.toBlob((png) => png && saveFile(name, png));
  });
  app.on("savePicture", ({ name }) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
    canvas.toBlob((png) => png && saveFile(name, png));
  });
}
