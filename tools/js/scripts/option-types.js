// Writes the TypeScript types of the options from the library's tables, so that the two cannot differ.

/** @typedef {{name: string, kind: string, value: string, help: string}} Parameter */

const QUESTIONS = ["query", "neighbors", "verify", "generate", "distances", "stats", "groups", "export"];

/** @type {Record<string, string>} */
const BY_KIND = {
  Flag: "boolean",
  OptionalText: "boolean | string",
  Words: "Iterable<string>",
  List: "Iterable<string>",
  File: "Rows",
};

/**
 * Options whose help has only a placeholder for the value, where a type can say more.
 * @type {Record<string, string>}
 */
const BY_NAME = {
  accept: "Vocabulary",
  algorithm: '"bidirectional" | "bfs"',
  column: "number | string",
  countColumn: "number | string",
  date: "string | Date",
  difficulty: '"easy" | "medium" | "hard" | "rising"',
  ladder: "string | Iterable<string>",
  minimize: '"steps" | "rarity" | "alphabet"',
  seed: "number | bigint",
  spelling: "Spelling",
  vocabulary: "Vocabulary",
};

/** @param {Parameter} parameter */
function typeOf({ name, kind, value }) {
  const known = BY_KIND[kind] ?? BY_NAME[name];
  if (known) return known;
  if (value.includes("..")) return "Span";
  if (/^[a-z]+(\|[a-z]+)+$/.test(value)) return `"${value.replaceAll("|", '" | "')}"`;
  return ["N", "SECONDS"].includes(value) ? "number" : "string";
}

/**
 * Help names options as flags. The default `format` is the command line's own; here it is JSON.
 * @param {Parameter} parameter
 */
function commentOf({ name, help }) {
  const camelCase = (/** @type {string} */ flag) => flag.replace(/-(\w)/g, (_, initial) => initial.toUpperCase());
  const text = name === "format" ? help.replace(/ \[default: \w+\]/, "") : help;
  return text.replace(/--([a-z-]+)/g, (_, flag) => `\`${camelCase(flag)}\``);
}

/** @param {(name: string) => string} parameters the engine's function, which gives a table as JSON */
export function optionTypes(parameters) {
  const member = (/** @type {Parameter} */ row) => `  /** ${commentOf(row)} */\n  ${row.name}?: ${typeOf(row)};\n`;
  const body = (/** @type {string} */ table) => `{\n${JSON.parse(parameters(table)).map(member).join("")}}`;
  return `import type { Rows, Span, Spelling, Vocabulary } from "./answers.js";

export interface SearchOptions ${body("search")}

export interface ListOptions ${body("build")}

export interface OptionsOf {
${QUESTIONS.map((question) => `${question}: ${body(question)};`).join("\n")}
}
`;
}
