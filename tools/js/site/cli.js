#!/usr/bin/env node
// changeling-site: the arguments, and the messages.

import { parseArgs } from "node:util";

import { writeSite } from "./write.js";

const USAGE = "usage: changeling-site FOLDER [--index FILE]";
const HELP = `${USAGE}

Writes the browser game into FOLDER, as plain files for any static host.

  --index FILE   Play with an index that "changeling build-index" wrote, in place of built-in English`;

async function main() {
  const { values, positionals } = parseArgs({
    options: { index: { type: "string" }, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new Error(`name one folder\n${USAGE}`);
  const count = await writeSite(folder, values.index);
  console.log(`wrote ${count} files to ${folder}; put them on any web server (a browser will not run them from disk)`);
}

try {
  await main();
} catch (error) {
  console.error(`changeling-site: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
