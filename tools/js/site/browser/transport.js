// Takes the place of the page's own transport.js, and keeps its contract: requests go to a worker, one at a time.
//
// On built-in English the worker starts with the short words, which are enough for the dailies. The long words follow
// once the first puzzle's files have arrived, or as soon as a request needs them.

import { download } from "./download.js";
import { HAS_OWN_WORDS } from "./words.js";

/** @typedef {{ route?: string, body?: string, longWords?: Uint8Array }} Message */

/** How long work that nobody waits for may hold up the rest. A new worker takes about as long to start. */
const ABANDON_AFTER_MS = 1000;
/** Time for the first puzzle to be dealt and drawn, once its files have arrived. */
const REST_AFTER_MS = 1000;

/** @type {Worker | undefined} */
let worker;
let hasAnswered = false;
/** @type {Promise<unknown> | undefined} It resolves when this worker has the long words. */
let addingLongWords;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Resolves when the game has nothing more to download, or has failed to. It never rejects. */
export const downloads = downloadInStages().catch(() => {});

async function downloadInStages() {
  const loaded = document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
  await Promise.all([loaded, inTurn({})]);
  await new Promise((resume) => setTimeout(resume, REST_AFTER_MS));
  if (!HAS_OWN_WORDS) await addLongWords();
}

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(route, body, signal) {
  // This reply takes the whole list, so it was worked out when the site was written.
  if (route === "about") return new TextDecoder().decode(await download("about.json"));
  for (;;) {
    const reply = await inTurn({ route, body }, signal);
    if (reply !== undefined) return reply;
    // It waits outside the queue, so that it holds up no request that can do without them.
    await addLongWords();
  }
}

function addLongWords() {
  return (addingLongWords ??= download("english-long.txt")
    .then((longWords) => inTurn({ longWords }))
    .catch((error) => {
      addingLongWords = undefined;
      throw error;
    }));
}

/**
 * @param {Message} message
 * @param {AbortSignal} [signal]
 */
function inTurn(message, signal) {
  const reply = queue.then(() => exchange(message, signal));
  queue = reply.catch(() => {});
  return reply;
}

/**
 * @param {Message} message
 * @param {AbortSignal} [signal]
 */
async function exchange(message, signal) {
  signal?.throwIfAborted();
  const current = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  /** @type {string | undefined | null} */
  const reply = await new Promise((resolve) => {
    current.onmessage = ({ data }) => resolve(data);
    current.onerror = () => resolve(null);
    // A worker that is still downloading is left to finish, or a slow line would never get there.
    signal?.addEventListener("abort", () => hasAnswered && setTimeout(resolve, ABANDON_AFTER_MS, null));
    current.postMessage(message);
  });
  if (reply === null) {
    // The next request starts another.
    current.terminate();
    [worker, hasAnswered, addingLongWords] = [undefined, false, undefined];
    throw new Error("the engine gave no answer");
  }
  hasAnswered = true;
  return reply;
}
