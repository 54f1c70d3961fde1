// A player's device without a browser: storage, a clock and a network that a test controls, and the real engine.

import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { openContext } from "../../../page/state/context.js";
import { momentOn } from "../../../page/state/days.js";
import { askThrough } from "../../../page/state/engine.js";
import { linkedPuzzle, parseLink } from "../../../page/state/links.js";
import { Round } from "../../../page/state/round.js";
import { Store } from "../../../page/state/store.js";
import { streaks } from "../../../page/state/streaks.js";
import { serve } from "../serve.js";

export const COLD_WARM = "#ladder?top=cold&bottom=warm&rungs=5";
export const CAT_DOG = "#golf?mode=classic&from=cat&to=dog";

/** The rules of every game that has a folder. */
export const RULES = await (async () => {
  const folder = new URL("../../../page/games/", import.meta.url);
  const games = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const modules = await Promise.all(games.map(({ name }) => import(new URL(`${name}/rules.js`, folder))));
  return modules.flatMap(Object.values).filter((exported) => exported.playRoute);
})();

const cleanUps = [];
after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** Starts the engine with built-in English or with these words, and gives its `send`. */
export async function engine(words) {
  const folder = await mkdtemp(join(tmpdir(), "changeling-"));
  const file = words && join(folder, "words.txt");
  if (file) await writeFile(file, words.replaceAll(" ", "\n"));
  const { url, stop } = await serve(file);
  cleanUps.push(stop, () => rm(folder, { recursive: true }));
  // The property tests ask the same things many times. Only a deal may be random.
  const replies = new Map();
  return (route, body) => {
    const key = route + body;
    if (!replies.has(key) || (route.startsWith("deal") && !/"(to|date)":"/.test(body))) {
      const request = { method: "POST", headers: { "content-type": "application/json" }, body };
      replies.set(key, fetch(new URL(`page/${route}`, url), request).then((response) => response.text()));
    }
    return replies.get(key);
  };
}

/** As in `localStorage`, the entries are the object's own properties. */
export class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

export class Device {
  storage = new FakeStorage();
  isOnline = true;
  /** While this is an array, each request waits in it as `{ answer, lose }`. */
  held = null;

  constructor(send, time = "2026-06-15T12:00Z") {
    this.send = send;
    this.setTime(time);
  }

  /** The time names its own zone, as in `2027-03-28T23:58-04:00`. */
  setTime(text) {
    this.time = Date.parse(text);
    this.offset = (Date.parse(text.replace(/(Z|[+-]\d\d:\d\d)$/, "Z")) - this.time) / 60_000;
  }

  /** Fills the storage from a file of tests/saved-games. */
  async restore(name) {
    Object.assign(this.storage, JSON.parse(await sample(name)));
    return this;
  }

  /** Loads the page in a new tab, which sends nothing by itself. */
  async openTab(path = "/") {
    const ask = askThrough(async (route, body, signal) => {
      if (!this.isOnline) throw new Error("offline");
      const reply = await this.send(route, body, signal);
      if (this.held) await new Promise((answer, lose) => this.held.push({ answer, lose }));
      return reply;
    });
    const clock = { now: () => this.time, offsetAt: () => this.offset };
    const about = JSON.parse(await this.send("about", "{}"));
    return new Tab(await openContext({ store: new Store(() => this.storage), clock, ask, about, games: RULES, path }));
  }

  /** Loads the page as the browser does, with the moves that were waiting sent. */
  async visit(path) {
    const tab = await this.openTab(path);
    await tab.context.moves.sendAll();
    return tab;
  }
}

class Tab {
  constructor(context) {
    this.context = context;
  }

  open(link) {
    const { view, parameters } = parseLink(link);
    return Round.open(this.context, linkedPuzzle(this.context.saves.rulesOf({ game: view }), parameters));
  }

  /** Makes each move and waits for its answer, and gives the last answer. */
  async play(round, ...actions) {
    for (const action of actions) {
      if (!round.play([action])) throw new Error("a move is waiting");
      await this.context.moves.send(round.puzzle);
      await round.refresh();
    }
    return this.context.moves.takeAnswer(round.puzzle);
  }

  /** The words after the first of a best ladder. */
  async solution({ puzzle: { from, to } }) {
    return (await this.context.ask("solve", { from, to })).ladder.slice(1).map(({ word }) => word);
  }

  async solveGolf(link) {
    const round = await this.open(link);
    await this.play(round, ...(await this.solution(round)));
    return round;
  }

  /** The figures of the Statistics dialog. */
  figures(game) {
    const games = this.context.saves.all(game);
    const results = games.flatMap(({ result }) => result ?? []);
    const { current, best } = streaks(games, momentOn(this.context.clock));
    return { played: results.length, solved: results.filter(({ solved }) => solved).length, streak: current, best };
  }
}

export const place = (rung, word) => ({ kind: "place", rung, word });

/** The words of a round of golf, or of a board with `_` for an empty rung. */
export function wordsOf({ view }) {
  return (view.rows ?? view.ladder).map(({ word }) => word || "_").join(" ");
}

export function sample(name) {
  return readFile(new URL(`../../../tests/saved-games/${name}.json`, import.meta.url), "utf8");
}
