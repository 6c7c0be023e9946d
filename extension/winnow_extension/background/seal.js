/**
 * An answer is kept by its tab, so that it ends with the page and outlasts this script. But it may hold notes,
 * and a tab's script shares a process with the site. So the tab holds it sealed, under a key that it never has.
 */

const CIPHER = "AES-GCM";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;

/** @param {number} length */
const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** Firefox takes tens of milliseconds to hand a page a list of bytes, and none for a string. @param {Uint8Array} bytes */
const toText = (bytes) => bytes.reduce((text, byte) => text + String.fromCharCode(byte), "");

/** @param {string} text */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** Session storage is in memory only, and closed to content scripts. */
async function sessionKey() {
  /** @type {{sealKey: number[]}} */
  const { sealKey } = await chrome.storage.session.get({ sealKey: [...randomBytes(KEY_BYTES)] });
  await chrome.storage.session.set({ sealKey });
  return crypto.subtle.importKey("raw", Uint8Array.from(sealKey), CIPHER, false, ["encrypt", "decrypt"]);
}

/** @type {Promise<CryptoKey> | undefined} */
let key;

/**
 * @param {Reply} reply
 * @returns {Promise<Sealed>}
 */
export async function seal(reply) {
  const iv = randomBytes(NONCE_BYTES);
  const plain = new TextEncoder().encode(JSON.stringify(reply));
  const secret = await crypto.subtle.encrypt({ name: CIPHER, iv }, await (key ??= sessionKey()), plain);
  return { iv: toText(iv), bytes: toText(new Uint8Array(secret)) };
}

/**
 * @param {Sealed} sealed
 * @returns {Promise<Reply>}
 */
export async function unseal({ iv, bytes }) {
  const cipher = { name: CIPHER, iv: toBytes(iv) };
  const plain = await crypto.subtle.decrypt(cipher, await (key ??= sessionKey()), toBytes(bytes));
  return JSON.parse(new TextDecoder().decode(plain));
}
