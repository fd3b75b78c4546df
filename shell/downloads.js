// Files for the player to keep.

/**
 * @param {string} name
 * @param {Blob} content
 */
function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari may ask first, and needs the address until it has its answer.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./app.js").App} app */
export function connectDownloads(app) {
  /** @type {Map<string, Blob[]>} as Blobs, which the browser can keep on disk */
  const unfinished = new Map();
  app.on("beginDownload", ({ name }) => unfinished.set(name, []));
  app.on("addToDownload", ({ name, text }) => unfinished.get(name)?.push(new Blob([text])));
  app.on("finishDownload", ({ name }) => {
    const pieces = unfinished.get(name);
    unfinished.delete(name);
    if (pieces) saveFile(name, new Blob(pieces, { type: "application/octet-stream" }));
  });
  app.on("savePicture", ({ name }) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
    canvas.toBlob((png) => png && saveFile(name, png));
  });
}
