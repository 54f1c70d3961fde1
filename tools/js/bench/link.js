// A static host at the end of a slow link. The browser's own throttling would miss its workers' downloads.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { typeOf } from "../tests/host.js";

/** Replies that are under way take turns on the link, a few packets at a time. */
const CHUNK_BYTES = 4 * 1460;
/** What the headers of a reply take of the link. */
const HEADER_BYTES = 200;

/** Serves a folder over HTTP/1.1 with gzip. All replies share one link, and each starts a round trip after its request. */
export async function slowHost(folder, { megabits, roundTripMs }) {
  const files = await gzipped(folder);
  /** Each chunk that was sent, with its file and the time when it arrived. */
  const sent = [];
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    const { content, etag = "" } = files.get(name) ?? {};
    const status = !content ? 404 : request.headers["if-none-match"] === etag ? 304 : 200;
    const body = status === 200 ? content : Buffer.alloc(0);
    const headers = { "content-type": typeOf(name), "cache-control": "max-age=600", etag };
    response.writeHead(status, status === 200 ? { ...headers, "content-encoding": "gzip" } : headers);
    // Times are reckoned and not read from the clock, so that a late timer does not slow the link.
    let readyAt = now() + roundTripMs;
    await sleep(roundTripMs);
    for (let start = 0; (start === 0 || start < body.length) && !response.destroyed; start += CHUNK_BYTES) {
      const chunk = body.subarray(start, start + CHUNK_BYTES);
      const bytes = chunk.length + (start === 0 ? HEADER_BYTES : 0);
      readyAt = freeAt = Math.max(readyAt, freeAt) + (8 * bytes) / (1000 * megabits);
      sent.push({ name, bytes, time: readyAt });
      await sleep(Math.max(0, readyAt - now()));
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, sent, stop };
}

function now() {
  return performance.timeOrigin + performance.now();
}

async function gzipped(folder) {
  const files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const content = gzipSync(await readFile(path));
    const etag = `"${createHash("sha256").update(content).digest("hex").slice(0, 16)}"`;
    files.set(relative(folder, path).replaceAll(sep, "/"), { content, etag });
  }
  return files;
}
