// A static host, as plain as they come, and a site on it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import { writeSite } from "../site/write.js";
import { run } from "./program.js";

export const SUB_PATH = "/games/word%20ladders/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export const typeOf = (file) => TYPES[extname(file)] ?? "application/octet-stream";
export const scratch = () => mkdtemp(join(tmpdir(), "changeling-"));

/**
 * Serves a folder at `base`, and lets browsers keep its files for some minutes, as the usual hosts do. `index` is
 * "none" for a host that has no page at the folder's own address, or "redirect" for one that has it only there.
 */
export async function host(folder, base = "/", minutes = 10, index = "both") {
  /** The files that were sent, and those that must wait for `released`. */
  const [sent, withheld] = [[], new Set()];
  let released;
  const withhold = (files) => {
    let release;
    released = new Promise((resolve) => (release = resolve));
    for (const file of files) withheld.add(file);
    return release;
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (index === "redirect" && pathname === `${base}index.html`) return response.writeHead(308, { location: base }).end();
    const file = pathname.slice(base.length) || (index === "none" ? "" : "index.html");
    const content = pathname.startsWith(base) && (await readFile(join(folder, file)).catch(() => null));
    if (!content) return response.writeHead(404).end();
    if (withheld.has(file)) await released;
    sent.push(file);
    response.writeHead(200, { "content-type": typeOf(file), "cache-control": `max-age=${60 * minutes}` }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${base}`, sent, withhold, stop };
}

/** The `site` of the page's own tests: built-in English, or the word list in `file`, read with `flags`. */
export async function start(file, flags = [], base = "/", minutes = 0) {
  const folder = await scratch();
  const index = file ? join(folder, "index") : undefined;
  if (file) run(["build-index", file, "--output", index, ...flags]);
  await writeSite(folder, { index });
  const { stop, ...hosted } = await host(folder, base, minutes);
  return { ...hosted, folder, goOffline: stop, stop: () => (stop(), rm(folder, { recursive: true })) };
}

export function npm(folder, ...flags) {
  return execFileSync("npm", ["--silent", ...flags], { cwd: folder, encoding: "utf8" }).trim();
}
