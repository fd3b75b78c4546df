// A phone's keyboard covers the page without resizing it, so the stage makes room itself.

export function connectKeyboard() {
  const { style } = /** @type {HTMLElement} */ (document.getElementById("stage"));
  const follow = () => {
    if (!visualViewport) return;
    const { height, offsetTop, scale } = visualViewport;
    // A pinch also shrinks the visual viewport, and must not change the layout.
    const covered = Math.abs(scale - 1) < 0.01 && innerHeight - height > 1;
    style.top = covered ? `${offsetTop}px` : "";
    style.height = covered ? `${height}px` : "";
  };
  visualViewport?.addEventListener("resize", follow);
  visualViewport?.addEventListener("scroll", follow);
}
