/** @param {import("../app.js").App} app */
export function connectLibrary(app) {
  void app;
}
