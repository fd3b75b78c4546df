// Files for the player to keep.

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

/** @param {import("./app.js").App} app */
export function connectDownloads(app) {
  app.on("saveText", ({ name, text }) => saveFile(name, new Blob([text], { type: "application/octet-stream" })));
  app.on("savePicture", ({ name }) => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
    canvas.toBlob((png) => png && saveFile(name, png));
  });
}
