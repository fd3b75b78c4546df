// The layout test's way to ask which of the canvas's text is cut or covered.

/** @param {import("./app.js").App} app */
export function connectAudit(app) {
  document.addEventListener("auditText", () => app.send("auditText"));
  app.on("textFaults", ({ faults }) => void document.dispatchEvent(new CustomEvent("textFaults", { detail: faults })));
}
