// Takes the place of the page's own transport.js, and keeps its contract: requests go to a worker, one at a time.

/** How long work that nobody waits for may hold up the rest. A new worker takes about as long to start. */
const ABANDON_AFTER_MS = 1000;

/** @type {Worker | undefined} */
let worker = startWorker();
let hasAnswered = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  // Its script may fail to arrive before anything has been asked.
  started.addEventListener("error", () => started === worker && stopWorker());
  return started;
}

/** The next request starts another. */
function stopWorker() {
  worker?.terminate();
  worker = undefined;
  hasAnswered = false;
}

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export function send(route, body, signal) {
  const reply = queue.then(() => exchange(route, body, signal));
  queue = reply.catch(() => {});
  return reply;
}

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function exchange(route, body, signal) {
  signal.throwIfAborted();
  const current = (worker ??= startWorker());
  /** @type {string | null} */
  const reply = await new Promise((resolve) => {
    current.onmessage = ({ data }) => resolve(data);
    current.onerror = () => resolve(null);
    // A worker that is still downloading is left to finish, or a slow line would never get there.
    signal.addEventListener("abort", () => hasAnswered && setTimeout(resolve, ABANDON_AFTER_MS, null));
    current.postMessage({ route, body });
  });
  if (reply === null) {
    stopWorker();
    throw new Error("the engine gave no answer");
  }
  hasAnswered = true;
  return reply;
}
