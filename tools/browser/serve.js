// Starting the program's server, for the tests' `start` option.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const target = fileURLToPath(new URL("../../target/", import.meta.url));

export const program = process.env.CHANGELING ?? `${target}debug/changeling`;
export const environment = { ...process.env, CHANGELING_CACHE_DIR: `${target}tmp/cache` };

/** Serves built-in English, or the word list in `file`, read with `flags`. Like a static site, it may be framed. */
export async function serve(file, flags = [], access = ["--embed-in", "*"]) {
  const words = file ? ["--words", file, ...flags] : [];
  const options = { env: environment, stdio: ["ignore", "pipe", "inherit"] };
  const child = spawn(program, ["serve", "--listen", "127.0.0.1:0", ...access, ...words], options);
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, stop: () => child.kill() };
}
