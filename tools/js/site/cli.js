#!/usr/bin/env node
// changeling-site: the arguments, and the messages.

import { parseArgs } from "node:util";

import { onWarning } from "../lib/index.js";
import { rehashSite, writeSite } from "./write.js";

const USAGE = "usage: changeling-site FOLDER [--index FILE] [--site FILE] [--encoding LABEL] [--force] [--rehash]";
const HELP = `${USAGE}

Writes the browser game into FOLDER, as plain files for any static host.

  --index FILE      Play with a word list, or an index that "changeling build-index" wrote, in place of built-in English
  --site FILE       A site.json with your own name, language, clues and schedule
  --encoding LABEL  The encoding of text files that are neither UTF-8 nor marked by a BOM, such as latin1
  --force           Replace the site's earlier files even if you have edited them. An input is never replaced
  --rehash          After you have edited the site's files by hand, make a release of them as they are`;

/** The engine's advice about a word list names options, most of which this program does not have. */
const LIST_OPTIONS =
  'to give a word list options other than --encoding, make an index of it with "changeling build-index", and give that to --index';

async function main() {
  const { values, positionals } = parseArgs({
    options: {
      index: { type: "string" },
      site: { type: "string" },
      encoding: { type: "string" },
      force: { type: "boolean" },
      rehash: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  const [folder] = positionals;
  if (!folder || positionals.length > 1) throw new Error(`name one folder\n${USAGE}`);
  if (values.rehash) {
    if (values.index || values.site) {
      throw new Error(`--rehash keeps the site's files as they are, so leave out --index and --site\n${USAGE}`);
    }
    return console.log(`made a new release of the ${await rehashSite(folder)} files in ${folder}`);
  }
  let hasWarned = false;
  onWarning((message) => {
    hasWarned = true;
    console.error(`${values.index}: ${message}`);
  });
  const onNote = (/** @type {string} */ note) => console.error(`${values.site}: ${note}`);
  const count = await writeSite(folder, { ...values, onNote }).catch((error) => {
    if (error.cause?.reason === "bad-list") error.message += `\n${LIST_OPTIONS}`;
    throw error;
  });
  if (hasWarned) console.error(LIST_OPTIONS);
  console.log(`wrote ${count} files to ${folder}; put them on any web server (a browser will not run them from disk)`);
}

try {
  await main();
} catch (error) {
  console.error(`changeling-site: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
