// Puts the static site together: the page that `changeling serve` has, with the files of `browser/` laid over it.

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

import { replace } from "../lib/files.js";
import { SERVICE_WORKER, hashOf, readRelease, update, withRelease, withoutRelease } from "./folder.js";
import { ownFiles } from "./sources.js";

/** @import { Files } from "./folder.js" */
/** @import { Sources } from "./sources.js" */

const PACKAGE = join(import.meta.dirname, "..");
const ENGINE_FILES = ["engine.js", "engine_bg.wasm"];
const ENGLISH_FILES = ["english-short.txt", "english-long.txt"];

// A static host sends no policy of its own.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";
const CHARSET = '<meta charset="utf-8">';
/** The service worker knows the page of its release by this. */
const RELEASE_TAG = /<meta name="release" content="\w*">/;
const HEAD = `${CHARSET}
<meta name="release" content="">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="modulepreload" href="download.js">
<link rel="modulepreload" href="words.js">
<script type="module" src="transport.js" async></script>
<script type="module" src="offline.js"></script>`;

/**
 * Writes the site, over any earlier one. Other files in the folder are left alone.
 * @param {string} folder
 * @param {Sources & { force?: boolean }} [options] with `force`, its own earlier files are replaced even if they were edited
 * @returns {Promise<number>} how many files it has
 */
export async function writeSite(folder, options = {}) {
  const { files, inputs } = await gather(options);
  await update(folder, files, stamp(files), { inputs, force: options.force });
  return files.size;
}

/** @param {Sources} sources */
async function gather(sources) {
  /** @type {Files} */
  const files = new Map();
  for (const source of [join(PACKAGE, "site/page"), join(PACKAGE, "site/browser")]) {
    const entries = await readdir(source, { recursive: true, withFileTypes: true });
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    for (const path of paths.sort()) files.set(relative(source, path).replaceAll(sep, "/"), await readFile(path));
  }
  for (const name of ENGINE_FILES) files.set(`wasm/${name}`, await readFile(join(PACKAGE, "site/wasm", name)));
  // Few hosts say what encoding a text file has, so a byte-order mark does.
  const notices = await readFile(join(PACKAGE, "NOTICES.txt"), "utf8");
  files.set("notices.txt", `\ufeff${notices}`);
  const own = await ownFiles(sources);
  for (const [name, content] of own.files) files.set(name, content);
  files.set("index.html", String(files.get("index.html")).replace(CHARSET, HEAD));
  for (const name of sources.index === undefined ? ENGLISH_FILES : []) {
    files.set(name, await readFile(join(PACKAGE, "site/wasm", name)));
  }
  return { files, inputs: own.inputs };
}

/**
 * Makes a new release of a site whose files were edited by hand.
 * @param {string} folder
 * @returns {Promise<number>} how many files it has
 */
export async function rehashSite(folder) {
  /** @type {Files} */
  const files = new Map();
  const earlier = await readRelease(folder);
  for (const path of earlier.files) files.set(path, await readFile(join(folder, path)));
  if (!RELEASE_TAG.test(String(files.get("index.html")))) {
    throw new Error(
      `${folder} has no site of this version, or its index.html has lost its "release" tag; write the site again`,
    );
  }
  files.set(SERVICE_WORKER, withoutRelease(String(files.get(SERVICE_WORKER))));
  const [page, release] = [files.get("index.html") ?? "", stamp(files)];
  const stamped = files.get("index.html") ?? "";
  // An edited file keeps its old hash here, so that it is still known to be edited when the site is written again.
  const written = { ...earlier.written };
  if (written["index.html"] === hashOf(page)) written["index.html"] = hashOf(stamped);
  await replace(join(folder, "index.html"), stamped);
  await replace(join(folder, SERVICE_WORKER), withRelease({ ...release, written }, files.get(SERVICE_WORKER) ?? ""));
  return files.size;
}

/**
 * Puts the release's id in the page, and gives what the service worker needs to know of the release.
 * @param {Files} files
 */
function stamp(files) {
  const setId = (/** @type {string} */ id) =>
    files.set(
      "index.html",
      String(files.get("index.html")).replace(RELEASE_TAG, `<meta name="release" content="${id}">`),
    );
  setId("");
  const id = digest(files);
  setId(id);
  const cached = [...files].filter(([path]) => path !== SERVICE_WORKER);
  const hashes = Object.fromEntries(cached.map(([path, content]) => [path, hashOf(withLineFeeds(path, content))]));
  return { id, files: [...files.keys()], hashes };
}

/**
 * Git may change the line ends of a text file either way, so the service worker knows one by its form with LF.
 * @param {string} path
 * @param {Buffer | string} content
 */
function withLineFeeds(path, content) {
  if (!/\.(css|js|json|svg|txt)$/.test(path)) return content;
  return Buffer.from(Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** @param {Files} files */
function digest(files) {
  const hash = createHash("sha256");
  for (const [path, content] of files) hash.update(path).update(content);
  return hash.digest("hex").slice(0, 16);
}
