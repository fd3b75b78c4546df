// Times what a player waits for, and finds the longest task of the page's thread meanwhile.
import { ms } from "./meter.js";

/** Runs in the page. `elapsed` is from the player's next action until the status or a notice is new and matches. */
function startWatch(pattern) {
  const words = () => [...document.querySelectorAll("[role=status], [role=alert]")].map((one) => one.textContent);
  const before = words();
  let began = 0;
  for (const type of ["change", "click", "input"]) addEventListener(type, () => (began ||= performance.now()), true);
  window.elapsed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!began || !words().some((text) => !before.includes(text) && new RegExp(pattern).test(text))) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** The most processor time that a task of the page's thread took, from a trace. Its wall time would count the load. */
export async function longestTask({ browser }, action) {
  const tasks = new Map();
  const mainThreads = new Map();
  const collect = ({ value }) => {
    for (const { name, pid, tid, tdur = 0, args } of value) {
      if (name === "thread_name" && args.name === "CrRendererMain") mainThreads.set(pid, `${pid} ${tid}`);
      tasks.set(`${pid} ${tid}`, Math.max(tasks.get(`${pid} ${tid}`) ?? 0, tdur / 1000));
    }
  };
  browser.on("Tracing.dataCollected", collect);
  await browser.send("Tracing.start", { traceConfig: { includedCategories: ["devtools.timeline"] } });
  const result = await action();
  await Promise.all([
    new Promise((resolve) => browser.once("Tracing.tracingComplete", resolve)),
    browser.send("Tracing.end"),
  ]);
  browser.off("Tracing.dataCollected", collect);
  return { ...result, longest: tasks.get(mainThreads.get(result.id)) };
}

/** Prints what the action cost, up to a status or notice that matches. */
export async function measure({ page }, meter, name, action, status) {
  await page.evaluate(startWatch, status.source);
  const { result, cpu, peak, longest } = await longestTask(meter, () =>
    meter.during(() => action().then(() => page.evaluate(() => window.elapsed))),
  );
  console.log(
    `${name}: ${ms(result)}; CPU ${ms(cpu.thread)} in the page's thread, ${ms(cpu.renderer)} in the renderer,`,
    `${ms(cpu.all)} in all; longest task ${ms(longest)}; renderer at most ${peak} MB`,
  );
}

/** An init script for `timeStartUp`. */
export function notePlayable() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[aria-label$="legal move"]')) return;
    window.playableAt = performance.now();
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true });
}

/** The milliseconds from asking for the page until a move can be played. */
export async function timeStartUp({ page, url }) {
  await page.goto(url);
  return (await page.waitForFunction(() => window.playableAt)).jsonValue();
}
