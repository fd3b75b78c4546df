// What is wrong with the screen as it stands.

/** Runs in the page: the canvas's own audit of its text. */
function textFaults() {
  let faults = ["the audit did not answer"];
  document.addEventListener("textFaults", ({ detail }) => (faults = detail), { once: true });
  document.dispatchEvent(new Event("auditText"));
  return faults;
}

/** Runs in the page: controls that overlap, or that cannot be scrolled onto the screen. */
function controlFaults() {
  const scope = document.querySelector("[role=dialog]") ?? document.getElementById("mirror");
  const controls = [...scope.querySelectorAll("button, a, input, textarea")].map((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const window = element.closest(".scroller")?.getBoundingClientRect() ?? { top, bottom };
    const name = element.dataset.id;
    return { name, left, right, top: Math.max(top, window.top), bottom: Math.min(bottom, window.bottom) };
  });
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOff = ({ left, right, top, bottom }) =>
    top < bottom && (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1);
  return controls.flatMap((control, index) => [
    ...(isOff(control) ? [`off the screen: ${control.name}`] : []),
    ...controls
      .slice(0, index)
      .flatMap((other) => (overlap(control, other) ? [`${control.name} on ${other.name}`] : [])),
  ]);
}

export async function layoutFaults(page) {
  return [...(await page.evaluate(textFaults)), ...(await page.evaluate(controlFaults))];
}

export async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction(
    ([across, down]) => {
      const box = document.querySelector("main").getBoundingClientRect();
      return Math.abs(box.width - across) < 1 && Math.abs(box.height - down) < 1;
    },
    [width, height],
  );
}
