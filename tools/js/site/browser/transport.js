// Takes the place of the page's own transport.js, and keeps its contract: requests go to a worker, one at a time.
//
// On built-in English the worker starts with the short words, which are enough for the dailies. The clues and the long
// words follow once the first puzzle has been dealt, or as soon as the engine says that a reply depends on them.

import { CLUE_FILES, LONG_WORDS, download } from "./download.js";
import { HAS_OWN_WORDS } from "./words.js";

/** @typedef {{ route?: string, body?: string, file?: string, content?: Uint8Array }} Message */

// Only the dailies of built-in English are stored. Any others are chosen by their clues.
const FIRST_FILES = [
  "wasm/engine_bg.wasm",
  ...(HAS_OWN_WORDS ? ["words.idx", "annotations.bin", ...CLUE_FILES] : ["english-short.txt"]),
  "language.txt",
  "site-data.json",
];
const LATE_FILES = HAS_OWN_WORDS ? [] : [...CLUE_FILES, LONG_WORDS];
/** How long work that nobody waits for may hold up the rest. A new worker takes about as long to start. */
const ABANDON_AFTER_MS = 1000;
/** Time for the first puzzle to be dealt and drawn, once its files have arrived. */
const REST_AFTER_MS = 1000;

/** @type {Worker | undefined} */
let worker;
let hasAnswered = false;
/** @type {Map<string, Promise<unknown>>} By its name, a promise that this worker will have a late file. */
const additions = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Resolves when the game has nothing more to download, or has failed to. It never rejects. */
export const downloads = downloadInStages().catch(() => {});

async function downloadInStages() {
  const loaded = document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
  await Promise.all([loaded, inTurn({})]);
  await new Promise((resume) => setTimeout(resume, REST_AFTER_MS));
  // Most readers of a page that embeds a puzzle never play it, so a frame downloads only what a move needs.
  if (new URLSearchParams(location.search).has("embed")) return;
  for (const file of LATE_FILES) await add(file);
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
    if (!LATE_FILES.includes(reply)) return reply;
    // It waits outside the queue, so that it holds up no request that can do without the file. A request that needs the
    // long words may be slow, so it is not tried again until nothing is missing.
    await Promise.all((reply === LONG_WORDS ? LATE_FILES : [reply]).map(add));
  }
}

/** @param {string} file */
function add(file) {
  const start = async () => {
    try {
      await inTurn({ file, content: await download(file) });
    } catch (error) {
      additions.delete(file);
      throw error;
    }
  };
  if (!additions.has(file)) additions.set(file, start());
  return additions.get(file);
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
  // A worker's own requests would wait behind all of the page's scripts, so the page downloads for it.
  const files = worker ? undefined : Promise.all(FIRST_FILES.map(async (file) => [file, await download(file)]));
  const current = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  /** @type {string | null} */
  const reply = await new Promise((resolve) => {
    current.onmessage = ({ data }) => resolve(data);
    current.onerror = () => resolve(null);
    // A worker that is still downloading is left to finish, or a slow line would never get there.
    signal?.addEventListener("abort", () => hasAnswered && setTimeout(resolve, ABANDON_AFTER_MS, null));
    Promise.resolve(files).then(
      (firstFiles) => current.postMessage({ ...message, firstFiles }),
      () => resolve(null),
    );
  });
  if (reply === null) {
    // The next request starts another.
    current.terminate();
    [worker, hasAnswered] = [undefined, false];
    additions.clear();
    throw new Error("the engine gave no answer");
  }
  hasAnswered = true;
  return reply;
}
