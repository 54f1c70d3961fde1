// Changing the folder of a site without losing anything of its owner's.
//
// The first line of the service worker records the hash of each file as this program wrote it. A file is replaced or
// deleted only if it still has that hash, and all are checked before the first is written.

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";

import { replace } from "../lib/files.js";

/** @typedef {Map<string, Buffer | string>} Files by their paths in the site */

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {string[]} files
 * @property {Record<string, string>} hashes of the files that a browser keeps, as they were published
 * @property {Record<string, string>} written the hashes of this program's own files, before any edit
 */

export const SERVICE_WORKER = "service-worker.js";
const RELEASE_LINE = /^const CHANGELING_RELEASE = (.*);\r?\n\r?\n/;

/** @param {Buffer | string} content */
export function hashOf(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * @param {Release} release
 * @param {Buffer | string} script
 */
export function withRelease(release, script) {
  return `const CHANGELING_RELEASE = ${JSON.stringify(release)};\n\n${script}`;
}

/** @param {string} script */
export function withoutRelease(script) {
  return script.replace(RELEASE_LINE, "");
}

/**
 * The record of the site that is in the folder now, which has no files if there is none.
 * @param {string} folder
 * @returns {Promise<Pick<Release, "files" | "written">>}
 */
export async function readRelease(folder) {
  const script = await readFile(join(folder, SERVICE_WORKER), "utf8").catch(() => "");
  const { files = [], hashes, written } = JSON.parse(RELEASE_LINE.exec(script)?.[1] ?? "{}");
  return {
    files: files.filter((/** @type {string} */ path) => !path.includes("..")),
    // Release 2.0 recorded only the published hashes.
    written: written ?? (hashes ? { ...hashes, [SERVICE_WORKER]: hashOf(withoutRelease(script)) } : {}),
  };
}

/**
 * Makes the folder hold these files, and none of the earlier site's others.
 * @param {string} folder
 * @param {Files} files
 * @param {Omit<Release, "written">} release
 * @param {{ inputs: string[], force?: boolean }} options `inputs` are the files from which the site was made
 */
export async function update(folder, files, release, { inputs, force }) {
  const earlier = await readRelease(folder);
  const inputIds = await Promise.all(inputs.map(identify));
  /** @type {Release["written"]} */
  const written = {};
  const [changed, edited] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const path of new Set([...files.keys(), ...earlier.files])) {
    const [target, wanted] = [join(folder, path), files.get(path)];
    const present = await contentOf(target, path);
    const isInput = present !== undefined && inputIds.includes(await identify(target));
    const isUnedited = present !== undefined && hashesOf(present).includes(earlier.written[path]);
    // The owner's icon may be both an input and a file of the site, and stays the owner's.
    if (wanted !== undefined && (!isInput || isUnedited)) written[path] = hashOf(wanted);
    if (present !== undefined && wanted !== undefined && hashOf(present) === hashOf(wanted)) continue;
    if (isInput) {
      const fate = wanted === undefined ? "delete" : "replace";
      throw new Error(`${target} is an input, and writing the site would ${fate} it; move it out of ${folder}`);
    }
    if (present !== undefined && !earlier.files.includes(path)) {
      throw new Error(`${target} is in the way, and is not from an earlier site; move it, or name another folder`);
    }
    if (present !== undefined && !isUnedited) edited.push(target);
    changed.push(path);
  }
  if (edited.length > 0 && !force) {
    throw new Error(
      `nothing was written, because these files are not as changeling-site wrote them: ${edited.join(", ")}\n` +
        "keep a copy of your edits and add --force to replace them, or name another folder",
    );
  }
  for (const path of changed.filter((path) => path !== SERVICE_WORKER)) {
    const [target, wanted] = [join(folder, path), files.get(path)];
    await mkdir(dirname(target), { recursive: true });
    await (wanted === undefined ? rm(target, { force: true }) : replace(target, wanted));
  }
  // The record comes last. After a failure each file is then either as recorded or as wanted, so the next run goes on.
  await replace(join(folder, SERVICE_WORKER), withRelease({ ...release, written }, files.get(SERVICE_WORKER) ?? ""));
}

/**
 * A file of the site as it is now, if it exists. The service worker's first line does not count.
 * @param {string} target
 * @param {string} path
 */
async function contentOf(target, path) {
  const content = await readFile(target).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  return content && path === SERVICE_WORKER ? Buffer.from(withoutRelease(String(content))) : content;
}

/**
 * Git may have changed the line ends of a text file, which is no edit.
 * @param {Buffer} content
 */
function hashesOf(content) {
  return [hashOf(content), hashOf(String(content).replaceAll("\r\n", "\n"))];
}

/**
 * The same for every path to one file, through links or in another letter case.
 * @param {string} path
 */
async function identify(path) {
  const { dev, ino } = await stat(path, { bigint: true });
  return `${dev}:${ino}`;
}
