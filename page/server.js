// Asking the server, which decides every move and score.

/** @typedef {{letter: string, changed: boolean}} Tile */
/** @typedef {{word: string, tiles: Tile[]}} Rung */
/** @typedef {{rule: string, move: string, rules: {name: string, move: string}[], modes: string[]}} About */

const BUSY_RETRIES = 4;

/** The server's "no", with a message for the player. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function send(path, request) {
  for (let attempt = 0; ; attempt++) {
    const response = await fetch(path, request).catch(() => {
      throw new Refusal("the server does not answer; try again in a moment");
    });
    if (response.status !== 503 || attempt === BUSY_RETRIES) return response;
    await new Promise((resume) => setTimeout(resume, 250 * 2 ** attempt));
  }
}

/**
 * @param {Response} response
 * @returns {Promise<any>}
 */
async function bodyOf(response) {
  if (!response.headers.get("content-type")?.includes("json")) {
    if (response.ok) return response.text();
    throw new Refusal("the server could not read that request");
  }
  const body = await response.json();
  if (body.reason) throw new Refusal(body.message);
  return body;
}

/**
 * @param {string} path
 * @param {Record<string, string>} parameters
 */
export async function get(path, parameters = {}) {
  return bodyOf(await send(`${path}?${new URLSearchParams(parameters)}`));
}

/**
 * @param {string} path
 * @param {unknown} body
 */
export async function post(path, body) {
  const headers = { "content-type": "application/json" };
  return bodyOf(await send(path, { method: "POST", headers, body: JSON.stringify(body) }));
}
