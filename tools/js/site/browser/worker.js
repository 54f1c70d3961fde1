// The engine, off the page's thread. It answers a request with the reply's JSON, or with the name of a file that it needs
// first. Any other message gets an empty text once it has been dealt with, and a failure gets null.

import { LONG_WORDS } from "./download.js";
import instantiate, { Page } from "./wasm/engine.js";

/** @type {Page} */
let page;

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files by their names */
async function start(files) {
  await instantiate({ module_or_path: files["wasm/engine_bg.wasm"] });
  for (const [file, content] of Object.entries(files)) if (file.startsWith("language")) Page.supplyLanguage(file, content);
  const [site, index] = [files["site-data.json"], files["words.idx"]];
  return index ? Page.ofIndex(site, index, files["annotations.bin"]) : Page.ofEnglish(site, files["english-short.txt"]);
}

addEventListener("message", async ({ data: { firstFiles, route, body, file, content } }) => {
  try {
    if (firstFiles) page = await start(Object.fromEntries(firstFiles));
    if (file === LONG_WORDS) page.addLongWords(content);
    else if (file) Page.supplyLanguage(file, content);
    postMessage(route ? page.answer(route, body) : "");
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
