/** @param {import("./app.js").App} app */
export function connectClipboard(app) {
  // Outside a secure context there is no clipboard. That is an error too, and the application shows the text instead.
  app.answer("copy", async ({ text }) => navigator.clipboard.writeText(text));
}
