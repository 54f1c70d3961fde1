// Reading and writing files, where there are any. Node's modules are not imported, so no bundler looks for them.

import { ChangelingError } from "./errors.js";

const fs = globalThis.process?.getBuiltinModule?.("node:fs/promises");

/**
 * A file that is on disk, or else a download.
 * @param {string | URL} source
 * @returns {Promise<Uint8Array | Response>}
 */
export async function open(source) {
  if (fs && !/^(https?|data|blob):/.test(String(source))) return fs.readFile(source);
  const response = await fetch(source);
  if (!response.ok) throw new ChangelingError({ reason: "io", message: `${source}: status ${response.status}` });
  return response;
}

/** @param {string | URL} source */
export async function read(source) {
  const file = await open(source);
  return file instanceof Uint8Array ? file : new Uint8Array(await file.arrayBuffer());
}

/**
 * Replaces a file by a rename, since another process may have the old one mapped.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export async function replace(path, bytes) {
  if (!fs) throw new ChangelingError({ reason: "io", message: "there are no files here; use toBytes" });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await fs.writeFile(draft, bytes, { flush: true });
    await fs.rename(draft, path);
  } finally {
    await fs.rm(draft, { force: true });
  }
}
