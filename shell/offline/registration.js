// The page's side of the service worker.
import { assets } from "site:assets";
import { downloaded } from "../assets.js";

/** After the board is up, so that it and the engine have the connection to themselves first. */
const REGISTER_AFTER_MS = 1500;

/** There is none outside a secure context, and asking for it throws in a sandboxed frame. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Has the service worker store these assets.
 * @param {ServiceWorkerRegistration} registration
 * @param {string[]} names
 * @returns {Promise<void>}
 */
function keep(registration, names) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data.stored ? resolve() : reject(new Error("not stored")));
    registration.active?.postMessage({ keep: names }, [port2]);
  });
}

/**
 * @param {import("../app.js").App} app
 * @param {ServiceWorkerContainer} workers
 * @param {ServiceWorkerRegistration} registration
 */
function offerUpdates(app, workers, registration) {
  const offer = () => registration.active && registration.waiting && app.send("updateReady");
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  app.on("applyUpdate", () => {
    // Another tab may have let the new release in already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage({ takeOver: true });
  });
  // An installed app can stay open for weeks without a navigation.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** @param {import("../app.js").App} app */
export function connectOffline(app) {
  const workers = serviceWorkers();
  if (!workers) return;
  const weights = Object.keys(assets).filter((name) => name.startsWith("weights-"));
  app.answer("storeAllSizes", async () => keep(await workers.ready, weights));

  const register = async () => {
    const registration = await workers.register("service-worker.js");
    if (!registration) return;
    offerUpdates(app, workers, registration);
    await workers.ready;
    app.send("offlineReady", { totalBytes: weights.reduce((sum, name) => sum + assets[name].bytes, 0) });
    // What this visit fetched before there was a service worker to see it.
    await keep(registration, [...downloaded]);
  };
  // The page works without it, and the next visit tries again.
  setTimeout(() => register().catch(() => {}), REGISTER_AFTER_MS);
}
