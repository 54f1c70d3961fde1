// Starting the program's server, for the tests' `start` option.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const target = fileURLToPath(new URL("../../target/", import.meta.url));

export const program = process.env.CHANGELING ?? `${target}debug/changeling`;
export const environment = { ...process.env, CHANGELING_CACHE_DIR: `${target}tmp/cache` };

/**
 * Serves built-in English, or the word list in `file`, read with `flags`.
 * `publish` restarts the server at the same address with another list.
 */
export async function serve(file, flags = []) {
  let { child, url } = await listen("127.0.0.1:0", file, flags);
  async function publish(nextFile, nextFlags = []) {
    child.kill();
    await once(child, "exit");
    ({ child, url } = await listen(new URL(url).host, nextFile, nextFlags));
  }
  return { url, publish, stop: () => child.kill() };
}

async function listen(address, file, flags) {
  const words = file ? ["--words", file, ...flags] : [];
  const options = { env: environment, stdio: ["ignore", "pipe", "inherit"] };
  const child = spawn(program, ["serve", "--listen", address, ...words], options);
  const [url] = await once(createInterface(child.stdout), "line");
  return { child, url };
}
