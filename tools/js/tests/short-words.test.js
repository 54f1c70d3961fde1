// The static site's engine gives the same replies before and after its clues and the long words of English have arrived.

import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { Index } from "../lib/index.js";
import { CLUE_FILES, LONG_WORDS } from "../site/browser/download.js";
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
const longWords = await read(LONG_WORDS);

/** A module of its own, since a module keeps the files of its language. */
async function moduleWith(name, files, edit = (content) => content) {
  const { initSync, Page } = await import(`../site/wasm/engine.js?${name}`);
  initSync({ module: await read("wasm/engine_bg.wasm") });
  for (const file of ["language.txt", ...files]) Page.supplyLanguage(file, edit(await read(file)));
  return Page;
}

const Page = await moduleWith("whole", CLUE_FILES);
const [short, whole] = [Page.ofEnglish(siteData, shortWords), Page.ofEnglish(siteData, shortWords)];
whole.addLongWords(longWords);
const unclued = (await moduleWith("unclued", [])).ofEnglish(siteData, shortWords);
const withCarriageReturns = (content) => Buffer.from(String(content).replaceAll("\n", "\r\n"));
const FromGit = await moduleWith("git", CLUE_FILES, withCarriageReturns);
const fromGit = FromGit.ofEnglish(siteData, withCarriageReturns(shortWords));
await rm(folder, { recursive: true });

/** The reply, which the short words must be enough for. Without the clues it is the same, or they are asked for. */
function sameReply(route, request) {
  const body = JSON.stringify(request);
  const reply = whole.answer(route, body);
  for (const page of [short, fromGit]) assert.equal(page.answer(route, body), reply, `${route} ${body}`);
  assert.ok([reply, ...CLUE_FILES].includes(unclued.answer(route, body)), `${route} ${body}`);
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

test("a stored daily of Shuffle is dealt and played with the short words, and a generated one waits", () => {
  const { state } = sameReply("deal-shuffle", { date: "2027-01-04" });
  const actions = ["deaf", "dexf", "stones"].map((word) => ({ kind: "place", rung: 1, word }));
  for (const action of [...actions, { kind: "hint", reveal: "word" }, { kind: "give-up" }]) {
    sameReply("shuffle", { state, actions: [action], "allow-unlisted": true });
  }
  for (const deal of [{ date: "2027-01-03" }, { date: "2027-01-04", easy: true }]) {
    assert.equal(short.answer("deal-shuffle", JSON.stringify(deal)), LONG_WORDS);
  }
});

test("a daily of Ladder or of Golf is dealt, and takes a word, before the clues have arrived", () => {
  const ask = (route, request) => JSON.parse(unclued.answer(route, JSON.stringify(request)));
  const board = ask("deal-board", { date: "2026-06-15" });
  const placed = { kind: "place", rung: 1, word: board.state.solution[1] };
  assert.equal(ask("board", { state: board.state, actions: [placed] }).outcome.kind, "accepted");
  const round = ask("deal-golf", { date: "2026-06-15", mode: "classic" });
  assert.equal(ask("golf", { state: round.state, actions: [round.state.best[1]] }).outcome.kind, "accepted");
});

test("shared links between short words are played with the short words alone", () => {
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
    // Longer words may be suggested for it.
    ["golf", { state: golf, actions: ["stonx"] }],
  ];
  for (const [route, request] of requests) {
    assert.equal(short.answer(route, JSON.stringify(request)), LONG_WORDS, JSON.stringify(request));
  }
});

test("with the long words it has the package's English, under its first rule and another", async () => {
  const withoutText = (json) => ({ ...JSON.parse(json), catalog: undefined });
  assert.deepEqual(withoutText(whole.answer("about", "{}")), withoutText(about));
  for (const [from, to, rule] of [
    ["stone", "money", "change1"],
    ["aah", "zygote", "edit2"],
  ]) {
    const { ladder } = JSON.parse(whole.answer("solve", JSON.stringify({ from, to, rule })));
    assert.deepEqual(ladder.map(({ word }) => word), (await Index.english({ rule })).ladder(from, to));
  }
});

test("typed words are brought to one spelling as they are in the package", async () => {
  const english = await Index.english();
  for (const from of ["ｃｏｌｄ", "ﬁne", "co\u0301ld", "CÖLD"]) {
    const { ladder, args, suggestions } = JSON.parse(whole.answer("solve", JSON.stringify({ from, to: "warm" })));
    const expected = await Promise.resolve()
      .then(() => english.ladder(from, "warm"))
      .catch((error) => [error.word, error.suggestions]);
    assert.deepEqual(ladder?.map((rung) => rung.word) ?? [args.word, suggestions], expected, from);
  }
});

test("a file that is not the words is refused", () => {
  for (const content of ["<!doctype html>\n", "", longWords.subarray(0, longWords.indexOf("\t"))]) {
    assert.throws(() => Page.ofEnglish(siteData, Buffer.from(content)), /damaged/);
    assert.throws(() => short.addLongWords(Buffer.from(content)), /damaged/);
  }
});
