// Serves one release from the cache. A new release is stored whole before it can take over, or not at all.
import { assets, release } from "site:assets";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other copies of the site may share the origin. */
const CACHE_PREFIX = `reversi ${scope} `;
const CACHE = CACHE_PREFIX + release;
/** Stored when first used. */
const OPTIONAL = /^weights-(?!8\.)|^(regular|bold)-/;

/** @param {string} name */
const addressOf = (name) => scope + assets[name].url;

/** @param {string} address */
const plainNameOf = (address) => address.replace(/^.*\/assets\/(.+)\.[0-9a-f]{10}(\.\w+)$/, "$1$2");

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/**
 * An asset, checked against the hash in its address.
 * @param {string} address
 */
async function fetchChecked(address) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(address, { cache });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
    const hash = Array.from(digest.subarray(0, 5), (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (address.includes(`.${hash}.`)) return response;
  }
  throw new Error(`${address} is not the expected file`);
}

/** @param {string} address */
async function store(address) {
  const cache = await caches.open(CACHE);
  if (await cache.match(address)) return;
  await cache.put(address, (await caches.match(address)) ?? (await fetchChecked(address)));
}

async function install() {
  const inUse = new Set();
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) inUse.add(plainNameOf(url));
  }
  // Some hosts add to the page, so it cannot be checked by its hash.
  const page = await fetch(`${scope}index.html`, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(assets["main.js"].url)) throw new Error("index.html is from another release");

  const needed = Object.keys(assets).filter((name) => !OPTIONAL.test(name) || inUse.has(name));
  await Promise.all(needed.map((name) => store(addressOf(name))));
  const cache = await caches.open(CACHE);
  await cache.put(scope, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const older = [];
  for (const cacheName of await ownCaches()) {
    if (cacheName === CACHE) continue;
    // Without its page, it is a release that never arrived whole.
    if (await caches.match(scope, { cacheName })) older.push(cacheName);
    else await caches.delete(cacheName);
  }
  // A tab that is still open may be running the release before this one.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
async function serveAsset(address) {
  const stored = await caches.match(address);
  if (stored) return stored;
  const response = await fetchChecked(address);
  // A full disk must not stop the game.
  await (await caches.open(CACHE)).put(address, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(caches.match(scope, { cacheName: CACHE }).then((page) => page ?? fetch(event.request)));
  } else if (address.startsWith(`${scope}assets/`)) {
    event.respondWith(serveAsset(address));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) worker.skipWaiting();
  /** @type {string[] | undefined} */
  const names = event.data.keep;
  if (!names) return;
  /** @param {boolean} stored */
  const report = (stored) => event.ports[0].postMessage({ stored });
  const storing = Promise.all(names.map(async (name) => store(addressOf(name))));
  event.waitUntil(storing.then(() => report(true)).catch(() => report(false)));
});
