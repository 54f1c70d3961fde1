// The engine, off the page's thread. It answers each message with the reply's text, or with null if it cannot.

import instantiate, { Page } from "./wasm/engine.js";
import { HAS_OWN_WORDS } from "./words.js";

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const [words, annotations, language, site] = await Promise.all([
    download(HAS_OWN_WORDS ? "words.idx" : "english.txt"),
    HAS_OWN_WORDS && download("annotations.bin"),
    download("language.txt"),
    download("site-data.json"),
    instantiate({ module_or_path: "wasm/engine_bg.wasm" }),
  ]);
  Page.supplyLanguage(language);
  return (annotations ? Page.ofIndex(words, annotations) : Page.ofEnglish(words)).withSite(site);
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
