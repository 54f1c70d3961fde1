// Generates the types of the options and the replies, and the server's OpenAPI document, from the Rust definitions.
// With --check, it fails if the committed ones are out of date.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compile } from "json-schema-to-typescript";

/** @typedef {{javascript: string, role: string, help: string, kind: {name: string, of?: string | string[]}}} Option */

const ROOT = join(import.meta.dirname, "../../..");
const HEADER = "// Generated from the Rust definitions by `npm run generate` in tools/js. Do not edit.\n";
const WITHOUT_A_METHOD = ["about", "solve", "count", "picture", "ways", "graph"];

/**
 * What each kind of option takes. A choice takes its own names too, and JSON the type that it declares.
 * @type {Record<string, string[]>}
 */
const KINDS = {
  Flag: ["boolean"],
  Text: ["string"],
  Integer: ["number", "bigint"],
  Seconds: ["number"],
  Range: ["Span"],
  Date: ["string", "Date"],
  IntegerOrText: ["number", "string"],
  Choice: [],
  FlagOrValue: ["boolean"],
  Words: ["Iterable<string>"],
  Sequence: ["Iterable<string>"],
  List: ["Iterable<string>"],
  Json: [],
  Source: ["Words"],
  File: ["Rows"],
};

/** @param {string} name */
const camelCase = (name) => name.replace(/-(.)/g, (_, initial) => initial.toUpperCase());

/** @param {Option} option */
function member({ javascript, help, kind: { name, of = "" } }) {
  const own = Array.isArray(of) ? of.map((choice) => JSON.stringify(choice)).join(" | ") || "string" : of;
  // The default format in help is the command line's own. Here it is JSON.
  const comment = (javascript === "format" ? help.split(" [default")[0] : help).replace(
    /--([a-z-]+)/g,
    (_, flag) => `\`${camelCase(flag)}\``,
  );
  return `  /** ${comment} */\n  ${javascript}?: ${[...KINDS[name], own].filter(Boolean).join(" | ")};\n`;
}

/** @param {Record<string, Option[]>} requests */
function optionTypes(requests) {
  let text = `${HEADER}\nimport type { Rows, Span, Words } from "./arguments.js";\nimport type * as replies from "./replies.js";\n`;
  let byRequest = "";
  for (const [name, options] of Object.entries(requests).filter(([name]) => !WITHOUT_A_METHOD.includes(name))) {
    const type = camelCase(`-${name}-options`);
    const members = (/** @type {boolean} */ ofMethod) =>
      options.filter(({ role }) => (role === "Option") === ofMethod).map(member).join("");
    text += `\nexport interface ${type} {\n${members(true)}}\n`;
    byRequest += `"${name}": ${type} & {\n${members(false)}};\n`.replace(/^(?=.)/gm, "  ");
  }
  return `${text}\n/** Every option of each request, with those that a method takes in other ways. */\nexport interface OptionsOf {\n${byRequest}}\n`;
}

/** @param {import("json-schema-to-typescript").JSONSchema} schema */
async function replyTypes(schema) {
  const settings = { bannerComment: HEADER, additionalProperties: false, unreachableDefinitions: true };
  const text = await compile(schema, "Replies", settings);
  // The generator's note on each definition, and the links of Rust's comments, mean nothing to a reader.
  const notes = /( \*\n)? \* This interface was referenced by .*\n.*\n/g;
  return text.replace(notes, "").replaceAll("/**\n */\n", "").replace(/\[(`[^\]]+`)\](\([^)]+\))?/g, "$1");
}

// The example runs for a moment, so optimising the library would only cost time.
const unoptimised = "--config=profile.dev.package.changeling.opt-level=0";
const cargo = ["run", "--quiet", "--locked", unoptimised, "--features=schema", "--example=schema", "--", "--with-page"];
const { options, replies, openapi } = JSON.parse(execFileSync("cargo", cargo, { cwd: ROOT, encoding: "utf8" }));
const files = {
  "page/types.d.ts": await replyTypes(replies),
  "tools/js/lib/options.d.ts": optionTypes(options),
  "src/bin/changeling/web/openapi.json": `${JSON.stringify(openapi)}\n`,
};
for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) writeFileSync(join(ROOT, name), text);
  else if (readFileSync(join(ROOT, name), "utf8") !== text) throw new Error(`${name} is out of date; run npm run generate`);
}
