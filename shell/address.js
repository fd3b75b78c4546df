/**
 * Hands the page's address to the application, which reads any game in it.
 * @param {import("./app.js").App} app
 */
export function connectAddress(app) {
  const page = () => location.href.split("#")[0];
  const report = () => app.send("address", { page: page(), fragment: location.hash });
  app.on("clearFragment", () => history.replaceState(null, "", page()));
  addEventListener("hashchange", report);
  report();
}
