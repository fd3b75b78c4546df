// One room's connections: every message goes to every broker, sealed.
import { fromBase64, makeSealer, toBase64 } from "./seal.js";

/** @typedef {import("mqtt").MqttClient} Client */
/** @typedef {{ connect: typeof import("mqtt").connect, brokers: string[] }} Network */
/** @typedef {{ onLetter(letter: { author: string, text: string }): void, onReach(reached: boolean): void }} Listener */

/** A broker that takes longer to accept a connection or a message is tried afresh. */
const PATIENCE = 6000;
const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 15_000;

/** Runs each task after the one before, since sealing takes turns of the event loop and order matters. */
function makeQueue() {
  let last = Promise.resolve();
  /** @param {() => Promise<void> | void} task */
  return (task) => void (last = last.then(task).catch(reportError));
}

export class Room {
  #sealer;
  #farewell;
  #network;
  #listener;
  #incoming = makeQueue();
  #outgoing = makeQueue();
  /** @type {Map<string, { client: Client, ready: boolean, failures: number }>} */
  #links = new Map();
  #closed = false;

  /**
   * @param {{ invitation: string, signingKey: string, farewell: string }} keys
   * @param {() => Promise<Network>} network
   * @param {Listener} listener
   */
  constructor({ invitation, signingKey, farewell }, network, listener) {
    this.#sealer = makeSealer(invitation, signingKey);
    this.#farewell = farewell;
    this.#network = network;
    this.#listener = listener;
    this.reconnect();
  }

  /** Drops every connection, which may have died in silence, and makes it again. */
  async reconnect() {
    try {
      const sealer = await this.#sealer;
      const [{ connect, brokers }, payload] = await Promise.all([this.#network(), sealer.seal(this.#farewell)]);
      if (brokers.length === 0) throw new Error("The site names no broker");
      const will = { topic: sealer.ownTopic, payload, qos: 0 };
      // MQTT.js would otherwise keep time in a worker that the page's policy forbids.
      const options = { will, timerVariant: "native", reconnectPeriod: 0, connectTimeout: PATIENCE, keepalive: 60 };
      for (const broker of brokers) this.#link(broker, () => connect(broker, { ...options }), sealer.roomTopic, 0);
    } catch {
      if (this.#closed || this.#links.size > 0) return;
      this.#listener.onReach(false);
      setTimeout(() => this.#links.size === 0 && !this.#closed && this.reconnect(), SLOWEST_RETRY);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} retain
   */
  post(text, retain) {
    this.#outgoing(async () => {
      const sealer = await this.#sealer;
      const sealed = await sealer.seal(text);
      for (const { client, ready } of this.#links.values()) {
        if (!ready) continue;
        const watchdog = setTimeout(() => client.emit("close"), PATIENCE);
        client.publish(sealer.ownTopic, sealed, { qos: 1, retain }, () => clearTimeout(watchdog));
      }
    });
  }

  /** @param {string} text */
  async sealForLink(text) {
    return toBase64(await (await this.#sealer).seal(text));
  }

  /** @param {string} sealed */
  async unsealFromLink(sealed) {
    return (await this.#sealer).unseal(fromBase64(sealed));
  }

  close() {
    this.#closed = true;
    this.post(this.#farewell, false);
    this.#outgoing(() => {
      for (const { client, ready } of this.#links.values()) client.end(!ready);
    });
  }

  /**
   * @param {string} broker
   * @param {() => Client} connect
   * @param {string} topic
   * @param {number} failures in a row
   */
  #link(broker, connect, topic, failures) {
    if (this.#closed) return;
    const former = this.#links.get(broker);
    const link = { client: connect(), ready: false, failures };
    this.#links.set(broker, link);
    former?.client.end(true);
    const isCurrent = () => this.#links.get(broker) === link && !this.#closed;

    let lost = false;
    const lose = () => {
      if (lost || !isCurrent()) return;
      lost = true;
      link.ready = false;
      link.client.end(true);
      const delay = Math.min(FIRST_RETRY * 2 ** link.failures, SLOWEST_RETRY) * (0.5 + Math.random() / 2);
      link.failures += 1;
      setTimeout(() => isCurrent() && this.#link(broker, connect, topic, link.failures), delay);
      if ([...this.#links.values()].every((other) => !other.ready && other.failures > 0)) this.#listener.onReach(false);
    };
    link.client.addListener("close", lose).addListener("error", lose);
    link.client.addListener("connect", () =>
      // Subscribing comes first, so that what the broker has kept is heard before it is replaced.
      link.client.subscribe(`${topic}/+`, { qos: 1 }, (error) => {
        if (error || lost || !isCurrent()) return lose();
        link.ready = true;
        link.failures = 0;
        this.#listener.onReach(true);
      }),
    );
    link.client.addListener("message", (_topic, sealed) =>
      this.#incoming(async () => {
        // Anyone may publish to a public broker, so what cannot be opened is no error.
        const letter = await (await this.#sealer).unseal(sealed).catch(() => undefined);
        if (letter && !this.#closed) this.#listener.onLetter(letter);
      }),
    );
  }
}
