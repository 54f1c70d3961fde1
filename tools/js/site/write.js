// Puts the static site together: the page that `changeling serve` has, with the files of `browser/` laid over it.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

import { ownFiles } from "./sources.js";

/** @import { Sources } from "./sources.js" */
/** @typedef {Map<string, Buffer | string>} Files by their paths in the site */

const PACKAGE = join(import.meta.dirname, "..");
const ENGINE_FILES = ["engine.js", "engine_bg.wasm"];
const ENGLISH_FILE = "english.txt";
const SERVICE_WORKER = "service-worker.js";
/** Starts the first line of the service worker. It also marks a folder as one that this program wrote. */
const RELEASE_LINE = "const CHANGELING_RELEASE = ";

// A static host sends no policy of its own.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";
const CHARSET = '<meta charset="utf-8">';
/** The service worker knows the page of its release by this. */
const RELEASE_TAG = /<meta name="release" content="\w*">/;
const HEAD = `${CHARSET}
<meta name="release" content="">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script type="module" src="transport.js"></script>`;

/**
 * Writes the site, over any earlier one. Other files in the folder are left alone.
 * @param {string} folder
 * @param {Sources} [sources]
 * @returns {Promise<number>} how many files it has
 */
export async function writeSite(folder, sources = {}) {
  const files = await gather(sources);
  const earlier = await earlierFiles(folder);
  for (const path of files.keys()) {
    const target = join(folder, path);
    if (!earlier.includes(path) && (await exists(target))) {
      throw new Error(`${target} is in the way, and is not from an earlier site; move it, or name another folder`);
    }
  }
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  for (const path of earlier) {
    if (!files.has(path)) await rm(join(folder, path), { force: true });
  }
  return files.size;
}

/** @param {Sources} sources */
async function gather(sources) {
  /** @type {Files} */
  const files = new Map();
  // First, so that after a write that fails, the next run knows the folder as its own.
  files.set(SERVICE_WORKER, "");
  for (const source of ["site/page", "site/browser"]) {
    for (const name of (await readdir(join(PACKAGE, source))).sort()) {
      files.set(name, await readFile(join(PACKAGE, source, name)));
    }
  }
  for (const name of ENGINE_FILES) files.set(`wasm/${name}`, await readFile(join(PACKAGE, "site/wasm", name)));
  // Few hosts say what encoding a text file has, so a byte-order mark does. Git may turn CRLF into LF on the way to
  // the host, which would change the file's hash.
  const notices = await readFile(join(PACKAGE, "NOTICES.txt"), "utf8");
  files.set("notices.txt", `\ufeff${notices.replaceAll("\r", "")}`);
  for (const [name, content] of await ownFiles(sources)) files.set(name, content);
  files.set("index.html", String(files.get("index.html")).replace(CHARSET, HEAD));
  if (sources.index === undefined) files.set(ENGLISH_FILE, await readFile(join(PACKAGE, "site/wasm", ENGLISH_FILE)));
  stamp(files);
  return files;
}

/**
 * Makes a new release of a site whose files were edited by hand.
 * @param {string} folder
 * @returns {Promise<number>} how many files it has
 */
export async function rehashSite(folder) {
  /** @type {Files} */
  const files = new Map();
  for (const path of await earlierFiles(folder)) files.set(path, await readFile(join(folder, path)));
  if (!RELEASE_TAG.test(String(files.get("index.html")))) {
    throw new Error(
      `${folder} has no site of this version, or its index.html has lost its "release" tag; write the site again`,
    );
  }
  files.set(SERVICE_WORKER, await readFile(join(PACKAGE, "site/browser", SERVICE_WORKER)));
  stamp(files);
  for (const path of ["index.html", SERVICE_WORKER]) await writeFile(join(folder, path), files.get(path) ?? "");
  return files.size;
}

/**
 * Puts the release's id in the page, and the id and the hash of each file in the service worker.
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
  const hashes = cached.map(([path, content]) => [
    path,
    `sha256-${createHash("sha256").update(content).digest("base64")}`,
  ]);
  const release = JSON.stringify({ id, files: [...files.keys()], hashes: Object.fromEntries(hashes) });
  files.set(SERVICE_WORKER, `${RELEASE_LINE}${release};\n\n${files.get(SERVICE_WORKER)}`);
}

/** @param {Files} files */
function digest(files) {
  const hash = createHash("sha256");
  for (const [path, content] of files) hash.update(path).update(content);
  return hash.digest("hex").slice(0, 16);
}

/**
 * The files of the site that is in the folder now.
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
async function earlierFiles(folder) {
  const script = await readFile(join(folder, SERVICE_WORKER), "utf8").catch(() => "");
  if (!script.startsWith(RELEASE_LINE)) return [];
  const { files } = JSON.parse(script.slice(RELEASE_LINE.length, script.indexOf(";")));
  return files.filter((/** @type {string} */ path) => !path.includes(".."));
}

/** @param {string} path */
function exists(path) {
  return stat(path).then(Boolean, () => false);
}
