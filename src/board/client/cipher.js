// Opening the page's data, and keeping a draft from other pages of the same host.

/** @import { Board } from "./types.js" */

const NONCE = 12;

/** A reason to show no board, in words for its reader. */
export class Refusal extends Error {}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {string} hex */
function importKey(hex) {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
}

/**
 * @param {string} key
 * @param {string} text The nonce and the cipher text, in base64.
 */
export async function decrypt(key, text) {
  const bytes = fromBase64(text);
  const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE) };
  return crypto.subtle.decrypt(cipher, await importKey(key), bytes.subarray(NONCE));
}

/**
 * @param {string} key
 * @param {string} text
 */
export async function encrypt(key, text) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE));
  const plain = new TextEncoder().encode(text);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await importKey(key), plain);
  return btoa([...iv, ...new Uint8Array(sealed)].map((byte) => String.fromCharCode(byte)).join(""));
}

/**
 * A link ends in `#TURN.KEY`.
 * @param {string} text
 * @param {number} turn
 */
async function unsealed(text, turn) {
  const [, linked, key] = /^#(\d+)\.([0-9a-f]{32})/.exec(location.hash) ?? [];
  const damaged = "This is a player's own board. Open it by the whole of the link in your report.";
  if (!key) throw new Refusal(damaged);
  if (Number(linked) < turn) {
    throw new Refusal(
      `This link is out of date. It is for turn ${linked}, and the game is now at turn ${turn}. ` +
        "Use the link in your newest report.",
    );
  }
  if (Number(linked) > turn) {
    throw new Refusal(
      `This link is for turn ${linked}, and the site is still at turn ${turn}. ` +
        "Reload in a few minutes, or just reply to your report.",
    );
  }
  if (!isSecureContext)
    throw new Refusal("A browser opens this board only from an https:// address.");
  const plain = await decrypt(key, text).catch(() => Promise.reject(new Refusal(damaged)));
  return new Uint8Array(plain, 4, new DataView(plain).getUint32(0));
}

/** @returns {Promise<Board>} */
export async function readBoard() {
  const holder = document.getElementById("data");
  const [text, turn] = [holder?.textContent ?? "", holder?.dataset.sealed];
  const deflated = turn ? await unsealed(text, Number(turn)) : fromBase64(text);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}
