// What MQTT.js's sources take from Node. The bundler gives these to them alone.
export { Buffer } from "buffer";

/** @type {(task: (...values: unknown[]) => void, ...values: unknown[]) => void} */
export const nextTick = (task, ...values) => queueMicrotask(() => task(...values));

export const process = { env: {}, nextTick };
