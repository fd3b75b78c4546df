// What the benchmarks measure with: Chromium on dist/, with a profile on disk, since a private one keeps IndexedDB in
// memory. The renderer's memory is read from /proc, so it is known only on Linux.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serveWithBrokers } from "../browser/support/brokers.js";
import { chromiumOptions } from "../browser/support/browsers.js";
import { Reversi } from "../browser/support/fixtures.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) =>
  value < 2000 ? `${value.toFixed(value < 20 ? 1 : 0)} ms` : `${(value / 1000).toFixed(1)} s`;

/** A field of /proc/ID/status, in MB. */
function megabytesOf(id, field) {
  if (process.platform !== "linux") return NaN;
  const [, kilobytes] = readFileSync(`/proc/${id}/status`, "utf8").match(new RegExp(`${field}:\\s*(\\d+)`));
  return Math.round((kilobytes * 1024) / 1e6);
}

const drawsToolbar = (id) => process.platform === "linux" && readFileSync(`/proc/${id}/cmdline`).includes("webui");

class Meter {
  constructor(pageSession, browserSession) {
    this.session = pageSession;
    this.browser = browserSession;
  }

  async metrics() {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  async #processes() {
    const { processInfo } = await this.browser.send("SystemInfo.getProcessInfo");
    // Chromium keeps spare renderers, which do nothing, and one for its own toolbar.
    const renderers = processInfo.filter(({ id, type }) => type === "renderer" && !drawsToolbar(id));
    return { all: processInfo, renderer: renderers.toSorted((a, b) => b.cpuTime - a.cpuTime)[0] };
  }

  /** Milliseconds of processor time so far. `all` leaves out the process that stands in for a GPU. */
  async cpu() {
    const { all, renderer } = await this.#processes();
    const sum = (wanted) => all.filter(wanted).reduce((total, { cpuTime }) => total + cpuTime * 1000, 0);
    return {
      thread: (await this.metrics()).TaskDuration * 1000,
      renderer: renderer.cpuTime * 1000,
      gpu: sum(({ type }) => type === "GPU"),
      all: sum(({ type }) => type !== "GPU"),
    };
  }

  /** Returns the processor time that the action took, and the most memory that the renderer had resident meanwhile. */
  async during(action) {
    const { id } = (await this.#processes()).renderer;
    let peak = megabytesOf(id, "VmRSS");
    const sampling = setInterval(() => (peak = Math.max(peak, megabytesOf(id, "VmRSS"))), 50);
    const before = await this.cpu();
    const result = await action().finally(() => clearInterval(sampling));
    const after = await this.cpu();
    return {
      id,
      result,
      peak,
      cpu: Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]])),
    };
  }

  /** The renderer's resident memory, and the part of it that is not files mapped in, in MB. */
  async memory() {
    const { id } = (await this.#processes()).renderer;
    return { resident: megabytesOf(id, "VmRSS"), own: megabytesOf(id, "RssAnon") };
  }
}

/** Calls `measure` with the page as a player meets it, and a `Meter`. */
export async function withMeter(options, measure) {
  const profile = mkdtempSync(join(tmpdir(), "reversi-bench-"));
  const server = await serveWithBrokers([]);
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  try {
    const [page] = context.pages();
    page.setDefaultTimeout(900_000);
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await measure(new Reversi(page, server.url), new Meter(session, await context.browser().newBrowserCDPSession()));
  } finally {
    await context.close();
    server.close();
    rmSync(profile, { recursive: true });
  }
}
