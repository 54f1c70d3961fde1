// The engine, off the page's thread. It answers a request with the reply's text, or with undefined if it needs the long
// words of English first. Any other message gets undefined once it has been dealt with, and a failure gets null.

import { download } from "./download.js";
import instantiate, { Page } from "./wasm/engine.js";
import { HAS_OWN_WORDS } from "./words.js";

async function start() {
  const [, words, annotations, language, site] = await Promise.all([
    instantiate({ module_or_path: "wasm/engine_bg.wasm" }),
    download(HAS_OWN_WORDS ? "words.idx" : "english-short.txt"),
    HAS_OWN_WORDS && download("annotations.bin"),
    download("language.txt"),
    download("site-data.json"),
  ]);
  Page.supplyLanguage(language);
  return annotations ? Page.ofIndex(site, words, annotations) : Page.ofEnglish(site, words);
}

const engine = start();

addEventListener("message", async ({ data: { route, body, longWords } }) => {
  try {
    const page = await engine;
    if (longWords) page.addLongWords(longWords);
    postMessage(route && page.answer(route, body));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
