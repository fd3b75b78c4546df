// Connects the application to live play's modules, and fetches them when they are first needed.
import { addressOf } from "../assets.js";

/** A page that was hidden for longer may have been asleep, or have changed its network. */
const LONG_ABSENCE = 10_000;

/** @type {Map<string, Promise<any>>} */
const modules = new Map();
let failures = 0;

/** @param {string} name */
function load(name) {
  // A browser remembers an import that failed by its address.
  const loading = modules.get(name) ?? import(addressOf(name) + (failures > 0 ? `?${failures}` : ""));
  modules.set(name, loading);
  loading.catch(() => modules.delete(name) && ++failures);
  return loading;
}

/** @type {() => Promise<typeof import("./live.js")>} */
const loadLive = () => load("live.js");

/** The addresses in relays.json. One without a host is on the site's own. */
async function listBrokers() {
  const response = await fetch(new URL("relays.json", document.baseURI), { cache: "no-cache" });
  /** @type {string[]} */
  const addresses = await response.json();
  return addresses.map((address) => new URL(address, document.baseURI).href.replace(/^http/, "ws"));
}

async function network() {
  const brokers = await listBrokers();
  /** @type {typeof import("./mqtt.js")} */
  const { connect } = await load("mqtt.js");
  return { brokers, connect };
}

/** @param {import("../app.js").App} app */
export function connectRelay(app) {
  /** @type {Map<string, Promise<import("./room.js").Room>>} */
  const rooms = new Map();
  /** @param {string} name */
  const roomNamed = (name) => rooms.get(name) ?? Promise.reject(new Error("The room has been left"));
  /** @type {(name: string, action: (room: import("./room.js").Room) => void) => void} */
  const inRoom = (name, action) => void roomNamed(name).then(action, () => {});

  app.answer("listBrokers", async () => (await listBrokers()).map((address) => new URL(address).hostname));
  app.answer("makeKeys", async () => (await loadLive()).makeKeys());
  app.answer("makeQrCode", async ({ text }) => (await loadLive()).makeQrCode(text));
  app.answer("seal", async ({ room, text }) => (await roomNamed(room)).sealForLink(text));
  app.answer("unseal", async ({ room, sealed }) => (await roomNamed(room)).unsealFromLink(sealed));

  app.on("enterRoom", ({ room, ...keys }) => {
    /** @type {import("./room.js").Listener} */
    const listener = {
      onLetter: (letter) => app.send("letter", { room, ...letter }),
      onReach: (reached) => app.send("reach", { room, reached }),
    };
    const enter = () => {
      const entering = loadLive().then(({ Room }) => new Room(keys, network, listener));
      rooms.set(room, entering);
      entering.catch(() => {
        listener.onReach(false);
        setTimeout(() => rooms.get(room) === entering && enter(), LONG_ABSENCE);
      });
    };
    enter();
  });
  app.on("post", ({ room, text, retain }) => inRoom(room, (entered) => entered.post(text, retain)));
  app.on("leaveRoom", ({ room }) => {
    inRoom(room, (entered) => entered.close());
    rooms.delete(room);
  });

  const reconnect = () => rooms.forEach((_, name) => inRoom(name, (entered) => entered.reconnect()));
  addEventListener("online", reconnect);
  let hiddenAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > LONG_ABSENCE) reconnect();
  });
}
