// The static site's engine gives the same replies before and after the long words of English have arrived.

import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { Index } from "../lib/index.js";
import { initSync, Page } from "../site/wasm/engine.js";
import { writeSite } from "../site/write.js";
import { scratch } from "./host.js";

/** The stored dailies go round in this many days. */
const CYCLE_DAYS = 756;
/** Set EVERY_DAY to compare the whole cycle, which takes minutes. */
const DAYS_APART = process.env.EVERY_DAY ? 1 : 47;
const DEALS = [
  ["deal-board", {}],
  ["deal-board", { clues: true }],
  ["deal-golf", { mode: "classic" }],
];

const folder = await scratch();
await writeSite(folder);
const read = (name) => readFile(join(folder, name));
const [siteData, shortWords, about] = await Promise.all(["site-data.json", "english-short.txt", "about.json"].map(read));
initSync({ module: await read("wasm/engine_bg.wasm") });
Page.supplyLanguage(await read("language.txt"));
const [short, whole] = [Page.ofEnglish(siteData, shortWords), Page.ofEnglish(siteData, shortWords)];
const longWords = await read("english-long.txt");
whole.addLongWords(longWords);
await rm(folder, { recursive: true });

/** The reply, which the short words must be enough for. */
function sameReply(route, request) {
  const body = JSON.stringify(request);
  const reply = whole.answer(route, body);
  assert.equal(short.answer(route, body), reply, `${route} ${body}`);
  return JSON.parse(reply);
}

/** Plays a game with a mistake and hints to its end, and then gives up in it. */
function playThrough(route, { state: first }) {
  const turn = (state, ...actions) => sameReply(route, { state, actions, "allow-unlisted": true });
  const isGolf = route === "golf";
  const typed = (word) => (isGolf ? word : { kind: "place", rung: 1, word });
  for (const word of ["colx", "xat", "warm", "cat", ...(isGolf ? ["stone"] : ["stonx", "changeling"])]) {
    turn(first, typed(word));
  }
  let { state, view } = turn(first);
  for (let turns = 0; view.status === "playing"; turns++) {
    assert.ok(turns < 50, "hints finish the game");
    ({ state, view } = turn(state, isGolf ? (view.hint?.word ?? "/hint") : { kind: "hint" }));
  }
  turn(first, isGolf ? "/giveup" : { kind: "give-up" });
}

test("the dailies are dealt and played with the short words alone", () => {
  for (let day = 0; day < CYCLE_DAYS; day += DAYS_APART) {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const spelling = [undefined, "british", "american"][day % 3];
    for (const [route, deal] of DEALS) {
      for (const easy of [false, true]) {
        const dealt = sameReply(route, { ...deal, date, easy, spelling });
        if (day % 7 === 0) playThrough(route.replace("deal-", ""), dealt);
      }
    }
  }
});

test("so are shared links between short words", () => {
  for (const [from, to] of [["cat", "dog"], ["COLD", "warm"], ["stone", "money"]]) {
    playThrough("board", sameReply("deal-board", { from, to }));
    playThrough("golf", sameReply("deal-golf", { from, to }));
  }
});

test("a request that the long words might change gets no reply without them", () => {
  const date = "2026-06-15";
  const stateOf = (route, deal) => JSON.parse(whole.answer(route, JSON.stringify(deal))).state;
  const golf = stateOf("deal-golf", { from: "stone", to: "money" });
  const requests = [
    ["about", {}],
    ["solve", { from: "cold", to: "warm" }],
    ["deal-board", { seed: 1 }],
    ["deal-board", { from: "cold", seed: 1 }],
    ["deal-board", { from: "colder", to: "warmer" }],
    ["deal-board", { from: "coldr", to: "stone" }],
    ["deal-board", { date, letters: 6 }],
    ["deal-board", { date, avoid: ["cold"] }],
    ["deal-golf", { date, mode: "wild" }],
    ["deal-golf", { from: "cold", to: "warm", mode: "wild" }],
    ["board", { state: stateOf("deal-board", { from: "batter", to: "butler" }), "allow-unlisted": true }],
    ["golf", { state: { ...golf, rule: "edit2" } }],
    ["golf", { state: golf, actions: ["stones"] }],
    // Its suggestions include "stoned".
    ["golf", { state: golf, actions: ["stond"] }],
  ];
  for (const [route, request] of requests) {
    assert.equal(short.answer(route, JSON.stringify(request)), undefined, JSON.stringify(request));
  }
});

test("with the long words it has the package's English, under its first rule and another", async () => {
  assert.equal(whole.answer("about", "{}"), String(about));
  for (const [from, to, rule] of [
    ["stone", "money", "change1"],
    ["aah", "zygote", "edit2"],
  ]) {
    const { ladder } = JSON.parse(whole.answer("solve", JSON.stringify({ from, to, rule })));
    assert.deepEqual(ladder.map(({ word }) => word), (await Index.english({ rule })).ladder(from, to));
  }
});

test("a file that is not the words is refused", () => {
  for (const content of ["<!doctype html>\n", "", longWords.subarray(0, longWords.indexOf("\t"))]) {
    assert.throws(() => Page.ofEnglish(siteData, Buffer.from(content)), /damaged/);
    assert.throws(() => short.addLongWords(Buffer.from(content)), /damaged/);
  }
});
