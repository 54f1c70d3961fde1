// JavaScript gives the command line's answers, to the table that every front end shares and to a run of puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Index, onWarning } from "changeling-ladders";

import { objects, run } from "./program.js";

const QUESTIONS = JSON.parse(readFileSync(new URL("../../../tests/questions.json", import.meta.url), "utf8"));
const POSITIONAL = { query: ["from", "to"], neighbors: ["word"], verify: ["ladder"], distances: ["word"], groups: ["word"] };
const SEEDED = [
  { puzzles: 40, seed: 1 },
  { puzzles: 10, seed: "18446744073709551615", unique: true },
  { puzzles: 10, seed: 2, rule: "edit1+anagram", difficulty: "rising" },
  { puzzles: 10, seed: 3, clues: true, themed: true },
  { date: "2028-02-20", days: 14 },
].map((options) => ({ ask: "generate", ...options }));

const english = await Index.english();
onWarning(() => {});

function runProgram(question, options) {
  const positional = (POSITIONAL[question] ?? []).filter((name) => name in options);
  const named = Object.entries(options).filter(([name]) => !positional.includes(name));
  const flags = named.map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  return run([question, ...positional.map((name) => `${options[name]}`), ...flags, ...(options.format ? [] : ["--json"])]);
}

const camelCase = (name) => name.replace(/-(\w)/g, (_, initial) => initial.toUpperCase());
/** The command line prints the items of these replies, one a line. */
const ITEMS = { groups: "groups", benchmark: "algorithms" };

/** Timings differ between runs, and each front end words its remedies in its own way. */
function comparable(object) {
  if ("mean_us" in object) return [object.algorithm, object.pairs, object.mean_steps, object.mean_words];
  return object.remedies ? { ...object, message: null } : object;
}

for (const request of [...QUESTIONS, ...SEEDED]) {
  test(JSON.stringify(request), async () => {
    const { ask: question, ...options } = request;
    const program = runProgram(question, options);
    const given = Object.fromEntries(Object.entries(options).map(([name, value]) => [camelCase(name), value]));
    const ask = () => english.ask(question, given);

    if (program.status === 2) return assert.throws(ask, { reason: program.stdout ? "unknown-word" : "bad-option" });
    const reply = ask();
    if (typeof reply === "string") return assert.equal(`${reply}\n`, program.stdout);
    assert.deepEqual([reply[ITEMS[question]] ?? reply].flat().map(comparable), objects(program.stdout).map(comparable));
  });
}
