/** @param {import("./app.js").App} app */
export function connectClipboard(app) {
  // Outside a secure context there is no clipboard. That is an error too, and the application shows the text instead.
  app.answer("copy", async ({ text }) => navigator.clipboard.writeText(text));
  app.answer("share", async ({ text }) => {
    // At a desk people expect a link on the clipboard.
    const hasSheet = matchMedia("(pointer: coarse)").matches && "share" in navigator;
    if (hasSheet) await navigator.share({ text }).catch(ignoreDismissal);
    else await navigator.clipboard.writeText(text);
    return hasSheet;
  });
}

/** @param {Error} error */
function ignoreDismissal(error) {
  if (error.name !== "AbortError") throw error;
}
