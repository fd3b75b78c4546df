// The bytes of the files that the player has offered, a piece at a time.

/** @type {File[]} A file's handle is its place here. The archive's worker has those that it was sent. */
export const offeredFiles = [];

/** @param {import("./bridge.js").Bridge} app */
export function connectFiles(app) {
  app.answer("readFile", async ({ handle, offset, length }) => {
    const piece = offeredFiles[handle].slice(offset, offset + length);
    return new Uint8Array(await piece.arrayBuffer());
  });
}
