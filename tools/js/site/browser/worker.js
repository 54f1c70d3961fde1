// The engine, off the page's thread. It answers a request with the reply's JSON, or with the name of a file that it needs
// first. Any other message gets an empty text once it has been dealt with, and a failure gets null.

import { LANGUAGE_FILES, LONG_WORDS, download } from "./download.js";
import instantiate, { Page } from "./wasm/engine.js";
import { HAS_OWN_WORDS } from "./words.js";

async function start() {
  // Only the dailies of built-in English are stored. Any others are chosen by their clues and related pairs.
  const ofLanguage = ["language.txt", ...(HAS_OWN_WORDS ? LANGUAGE_FILES : [])];
  const [, words, annotations, site, ...language] = await Promise.all([
    instantiate({ module_or_path: "wasm/engine_bg.wasm" }),
    download(HAS_OWN_WORDS ? "words.idx" : "english-short.txt"),
    HAS_OWN_WORDS && download("annotations.bin"),
    download("site-data.json"),
    ...ofLanguage.map(download),
  ]);
  for (const [place, file] of ofLanguage.entries()) Page.supplyLanguage(file, language[place]);
  return annotations ? Page.ofIndex(site, words, annotations) : Page.ofEnglish(site, words);
}

const engine = start();

addEventListener("message", async ({ data: { route, body, file, content } }) => {
  try {
    const page = await engine;
    if (file === LONG_WORDS) page.addLongWords(content);
    else if (file) Page.supplyLanguage(file, content);
    postMessage(route ? page.answer(route, body) : "");
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
