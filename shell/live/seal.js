// Signs and encrypts a room's messages. docs/live.md gives the layout.

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const PUBLIC_KEY_BYTES = 65;
const SIGNATURE_BYTES = 64;
const NONCE_BYTES = 12;
/** Anything longer is dropped unread. */
export const MOST_SEALED_BYTES = 24_576;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @type {(text: string) => Bytes} */
const utf8 = (text) => new TextEncoder().encode(text);

/** @type {(...parts: Uint8Array[]) => Bytes} */
const joined = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));

/** @type {(bytes: Uint8Array) => string} */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(bytes: Uint8Array) => string} */
export const toBase64 = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @type {(text: string) => Bytes} */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));

/** @type {(publicKey: Bytes) => Promise<string>} */
const fingerprintOf = async (publicKey) =>
  toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", publicKey), 0, 16));

export async function makeKeys() {
  const pair = await crypto.subtle.generateKey(SIGNING, true, ["sign", "verify"]);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
  const privateKey = new Uint8Array(await crypto.subtle.exportKey("pkcs8", pair.privateKey));
  return {
    fingerprint: await fingerprintOf(publicKey),
    signingKey: toBase64(joined(publicKey, privateKey)),
    secret: toHex(crypto.getRandomValues(new Uint8Array(16))),
  };
}

/**
 * @param {string} invitation
 * @param {string} signingKey from `makeKeys`
 */
export async function makeSealer(invitation, signingKey) {
  const material = await crypto.subtle.importKey("raw", utf8(invitation), "HKDF", false, ["deriveBits"]);
  const derivation = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8("reversi live 1") };
  const derived = new Uint8Array(await crypto.subtle.deriveBits(derivation, material, 384));
  const room = derived.subarray(0, 16);
  const roomKey = await crypto.subtle.importKey("raw", derived.subarray(16), "AES-GCM", false, ["encrypt", "decrypt"]);
  const keys = fromBase64(signingKey);
  const publicKey = keys.subarray(0, PUBLIC_KEY_BYTES);
  const privateKey = await crypto.subtle.importKey("pkcs8", keys.subarray(PUBLIC_KEY_BYTES), SIGNING, false, ["sign"]);

  return {
    roomTopic: `reversi/${toHex(room)}`,
    ownTopic: `reversi/${toHex(room)}/${await fingerprintOf(publicKey)}`,

    /** @param {string} text */
    async seal(text) {
      const signature = await crypto.subtle.sign(SIGNING, privateKey, joined(room, utf8(text)));
      const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const signed = joined(publicKey, new Uint8Array(signature), utf8(text));
      return joined(iv, new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, roomKey, signed)));
    },

    /**
     * Fails on anything that was not sealed for this room, or is not signed by the key that it names.
     * @param {Uint8Array} sealed
     */
    async unseal(sealed) {
      if (sealed.length > MOST_SEALED_BYTES) throw new RangeError("The message is too long");
      const bytes = new Uint8Array(sealed);
      const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
      const signed = new Uint8Array(await crypto.subtle.decrypt(cipher, roomKey, bytes.subarray(NONCE_BYTES)));
      const author = signed.subarray(0, PUBLIC_KEY_BYTES);
      const signature = signed.subarray(PUBLIC_KEY_BYTES, PUBLIC_KEY_BYTES + SIGNATURE_BYTES);
      const text = signed.subarray(PUBLIC_KEY_BYTES + SIGNATURE_BYTES);
      const authorKey = await crypto.subtle.importKey("raw", author, SIGNING, false, ["verify"]);
      if (!(await crypto.subtle.verify(SIGNING, authorKey, signature, joined(room, text)))) {
        throw new Error("The signature is not the author's");
      }
      return { author: await fingerprintOf(author), text: new TextDecoder().decode(text) };
    },
  };
}
