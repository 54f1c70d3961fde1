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
  const [words] = await Promise.all([
    download(INDEX_FILE ?? "english.txt"),
    instantiate({ module_or_path: "wasm/engine_bg.wasm" }),
  ]);
  return INDEX_FILE === null ? Page.ofEnglish(words) : Page.ofIndex(words);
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
