// The native program, which the package is held to.

import { spawnSync } from "node:child_process";

import { environment, program } from "../../browser/serve.js";

export function run(flags, input) {
  const outcome = spawnSync(program, flags, { env: environment, encoding: "utf8", input, maxBuffer: 1 << 28 });
  if (outcome.error) throw outcome.error;
  return outcome;
}

export function objects(lines) {
  return lines.trimEnd().split("\n").map((line) => JSON.parse(line));
}
