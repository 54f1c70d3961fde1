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
 * The first bytes of a file, or none if there is no such file.
 * @param {string} path
 */
export async function start(path) {
  const isFile = await fs?.stat(path).then((file) => file.isFile(), () => false);
  if (!fs || !isFile) return new Uint8Array();
  const file = await fs.open(path);
  const { buffer, bytesRead } = await file.read().finally(() => file.close());
  return new Uint8Array(buffer.buffer, buffer.byteOffset, bytesRead);
}

/**
 * Replaces a file by a rename, since another process may have the old one mapped.
 * @param {string} path
 * @param {Uint8Array | string} bytes
 */
export async function replace(path, bytes) {
  if (!fs) throw new ChangelingError({ reason: "io", message: "there are no files here; use toBytes" });
  const temporary = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await fs.writeFile(temporary, bytes, { flush: true });
    await fs.rename(temporary, path);
  } finally {
    await fs.rm(temporary, { force: true });
  }
}
