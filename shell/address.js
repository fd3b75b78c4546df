// The address's fragment, which names the tab and the game, or holds a link.

export const pageAddress = () => location.href.split("#")[0];

/** @param {import("./app.js").App} app */
export function connectAddress(app) {
  app.on("setFragment", ({ fragment, newEntry }) => {
    if (newEntry) history.pushState(null, "", pageAddress() + fragment);
    else history.replaceState(null, "", pageAddress() + fragment);
  });
  // The event comes a task late, when the application may have set another fragment already.
  addEventListener("hashchange", ({ newURL }) => app.send("fragmentChanged", { fragment: new URL(newURL).hash }));
}
