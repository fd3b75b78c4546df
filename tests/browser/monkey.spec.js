import { execFileSync } from "node:child_process";
import { expect, test } from "./support/fixtures.js";

const STEPS = 2000;
const KEYS = [
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab Shift+Tab Home End".split(" "),
  ..."cdef3456urts?",
];
const SCREENS = [
  [360, 640],
  [844, 390],
  [320, 480],
  [500, 500],
  [240, 200],
];

function seededPicker(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A point on some control in sight, with legal moves favoured so that games get played. */
function pointOnControl([wantsMove, index]) {
  const open = (selector) => [...document.querySelectorAll(selector)].filter((control) => !control.closest("[inert]"));
  const moves = wantsMove ? open("[role=gridcell] [aria-description]") : [];
  const controls = moves.length ? moves : open("button:not([role=gridcell] *)");
  const { x, y, width, height } = controls[index % controls.length].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("2,000 seeded taps, keys, resizes and reloads leave no error and a legal, saved game", async ({ game, page }) => {
  test.setTimeout(900_000);
  const below = seededPicker(Number(process.env.REVERSI_SEED ?? 1));
  page.on("popup", (popup) => popup.close());
  page.on("filechooser", () => {});
  await game.open();
  for (let step = 0; step < STEPS; ++step) {
    const roll = below(1000);
    if (roll < 4) {
      await game.reload();
    } else if (roll < 20) {
      const [width, height] = SCREENS[below(SCREENS.length)];
      await page.setViewportSize({ width, height });
    } else if (roll < 450) {
      await page.keyboard.press(KEYS[below(KEYS.length)]);
    } else if (roll < 600) {
      await page.touchscreen.tap(below(page.viewportSize().width), below(page.viewportSize().height));
    } else {
      await page.touchscreen.tap(...(await page.evaluate(pointOnControl, [below(2), below(1000)])));
    }
  }

  await expect(page.locator("#cover")).toBeHidden();
  const stored = await page.evaluate(() => ({ ...localStorage, ...sessionStorage }));
  expect(Object.keys(stored).filter((key) => key.includes("aside"))).toEqual([]);
  const { id, start, moves } = JSON.parse(stored["reversi.game"]);
  expect(JSON.parse(stored[`reversi.game.${id}`]).moves).toBe(moves);
  const replayed = execFileSync("build/native/reversi", ["replay", "-", "--json"], { input: `${start} ${moves}` });
  expect(JSON.parse(replayed).moves.join("")).toBe(moves);
});
