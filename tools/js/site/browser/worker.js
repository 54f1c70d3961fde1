// The engine, off the page's thread. It answers each message with the reply's text, or with null if it cannot.

import instantiate, { Page } from "./wasm/engine.js";
import { INDEX_FILE } from "./words.js";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const [index] = await Promise.all([
    INDEX_FILE === null ? null : download(INDEX_FILE),
    instantiate({ module_or_path: "wasm/engine_bg.wasm" }),
  ]);
  return new Page(index);
}

const engine = start();

addEventListener("message", async ({ data: { route, body } }) => {
  try {
    postMessage((await engine).answer(route, body));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
