// How a request travels to the engine. No other module knows, so the static site replaces this file and no other.
//
// The whole contract is one export, `send(route, body, signal)`:
// - `route` and `body` are the arguments of the library's `Indexes::answer_page`, and it resolves to that one's text;
// - it rejects, with any error, if there is no answer;
// - once `signal` aborts, nobody waits for the answer, and it may stop the work.

const BUSY = 503;
const BUSY_RETRIES = 4;
const FIRST_RETRY_MS = 250;

/**
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(route, body, signal) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body, signal };
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(`page/${route}`, request);
    if (response.ok) return response.text();
    if (response.status !== BUSY || attempt === BUSY_RETRIES) throw new Error(`status ${response.status}`);
    await new Promise((resume) => setTimeout(resume, FIRST_RETRY_MS * 2 ** attempt));
  }
}
