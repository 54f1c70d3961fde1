import instantiate from "./engine.js";
import { open } from "./files.js";

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {string | URL | undefined} */
let given;

/**
 * Loads the WebAssembly module, once. After a failed download, the next call tries again. Making an index calls this,
 * so call it yourself, and first, only to say where the module is.
 * @param {string | URL} [source] the URL of "changeling-ladders/engine.wasm" or, in Node.js, its path
 */
export async function load(source) {
  given = source ?? given;
  // Some bundlers know this form of `new URL`, and take the file along.
  const attempt = () => instantiate({ module_or_path: open(given ?? new URL("engine_bg.wasm", import.meta.url)) });
  // When a page and its worker download a file at once that is too large for the cache of a private window, Chromium
  // fails one of the two downloads.
  loading ??= attempt().catch(attempt);
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
