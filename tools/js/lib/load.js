import instantiate from "./engine.js";
import { open } from "./files.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the WebAssembly module, once. After a failed download, the next call tries again. */
export async function load() {
  // Bundlers know this form of `new URL`, and take the file along.
  loading ??= instantiate({ module_or_path: open(new URL("engine_bg.wasm", import.meta.url)) });
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
