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
 * Has the service worker store these assets, and whatever else it lacks.
 * @param {ServiceWorkerRegistration} registration
 * @param {{ keep: string[], onlyLook?: boolean }} request
 * @returns {Promise<import("./state.js").OfflineState & { stored: boolean }>}
 */
function ask(registration, request) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    registration.active?.postMessage(request, [port2]);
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
  app.on("checkOffline", () => check());
  app.answer("storeAllSizes", async () => {
    const weights = Object.keys(assets).filter((name) => name.startsWith("weights-"));
    if (!(await report({ keep: weights }))) throw new Error("not stored");
  });

  /** @param {{ keep: string[], onlyLook?: boolean }} request */
  async function report(request) {
    const registration = await workers?.getRegistration();
    // A neighbour's service worker may have a scope that covers this page.
    if (registration?.active?.scriptURL !== new URL("service-worker.js", document.baseURI).href) return false;
    const { stored, ready, missingBytes } = await ask(registration, request);
    app.send("offlineState", { ready, missingBytes });
    return stored;
  }

  /** Says how things stand, repairs what is missing, and says so again. */
  async function check() {
    await report({ keep: [], onlyLook: true });
    // With what this visit fetched before there was a service worker to see it.
    await report({ keep: [...downloaded] });
  }

  if (!workers) return;
  /** @type {ServiceWorkerRegistration | undefined} */
  let offering;
  // After a first install that failed there is no registration, so this is done again.
  const register = async () => {
    const registration = await workers.register("service-worker.js");
    if (!registration) return;
    if (offering !== registration) offerUpdates(app, workers, registration);
    offering = registration;
    await workers.ready;
    await check();
  };
  // The page works without it.
  const tryToRegister = () =>
    register()
      .catch(check)
      .catch(() => {});
  setTimeout(tryToRegister, REGISTER_AFTER_MS);
  addEventListener("online", tryToRegister);
}
