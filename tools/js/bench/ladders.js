// The time of a ladder here, in graphology's bidirectional search, and in the native program.
//
// usage: npm run bench -- [PROGRAM]     where PROGRAM is a release build of changeling
//
// All three get the same graph, the five-letter words of built-in English, and the same pairs from its largest group.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { UndirectedGraph } from "graphology";
import { bidirectional } from "graphology-shortest-path";

import { Index } from "../lib/index.js";

const [program = "../../target/release/changeling"] = process.argv.slice(2);
const PAIRS = 20_000;
const PEER_PAIRS = 1000;
const ROUNDS = 3;
/** Prime steps through the words, which pair them without pattern and the same way each time. */
const STRIDES = [7919, 104_729];

/**
 * The least time of a few rounds, in microseconds.
 * @param {() => unknown} work
 */
function time(work) {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times) * 1000;
}

/** @param {Index} index */
function graphOf(index) {
  const [graph, words, { offsets, neighbors }] = [new UndirectedGraph(), index.words(), index.csr()];
  for (const [id, word] of words.entries()) {
    for (const other of neighbors.subarray(offsets[id], offsets[id + 1])) graph.mergeEdge(word, words[other]);
  }
  return graph;
}

/**
 * The program's batch on one thread, less the time that it takes to start.
 * @param {Index} index
 * @param {string[][]} pairs
 */
async function nativeTime(index, pairs) {
  const folder = mkdtempSync(join(tmpdir(), "changeling-"));
  const file = join(folder, "words.idx");
  await index.save(file);
  const batch = (/** @type {string[][]} */ lines) => {
    const input = lines.map((pair) => `${pair.join(" ")}\n`).join("");
    const flags = ["query", "--batch", "-", "--index", file, "--threads", "1"];
    return time(() => execFileSync(program, flags, { input, stdio: ["pipe", "ignore", "inherit"] }));
  };
  const spent = batch(pairs) - batch(pairs.slice(0, 1));
  rmSync(folder, { recursive: true });
  return spent;
}

const index = await Index.build((await Index.english()).words().filter((word) => word.length === 5));
const graph = graphOf(index);
const group = [...index.distances("stone").keys()].sort();
const pairs = Array.from({ length: PAIRS }, (_, number) => {
  const lap = Math.floor(number / group.length);
  return STRIDES.map((stride, end) => group[(number * stride + end * lap) % group.length]);
});
const peerPairs = pairs.slice(0, PEER_PAIRS);

for (const [from, to] of peerPairs) {
  if (index.ladder(from, to)?.length !== bidirectional(graph, from, to)?.length) {
    throw new Error(`the two disagree on the steps from ${from} to ${to}`);
  }
}
const ours = time(() => pairs.map(([from, to]) => index.ladder(from, to))) / PAIRS;
const peer = time(() => peerPairs.map(([from, to]) => bidirectional(graph, from, to))) / PEER_PAIRS;
const native = (await nativeTime(index, pairs)) / PAIRS;

console.log(`${index.size} words and ${graph.size} edges, in Node.js ${process.versions.node}`);
console.log(`changeling  ${ours.toFixed(1)} µs a ladder`);
console.log(`graphology  ${peer.toFixed(1)} µs, which is ${(peer / ours).toFixed(1)} times as long`);
console.log(`native      ${native.toFixed(1)} µs; JavaScript takes ${(ours / native).toFixed(2)} times as long`);
