// A game has at most one unanswered move, and loses nothing whatever the network does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";

import fc from "fast-check";

import { exportGames, importGames } from "../../../page/state/backup.js";
import { onFailure } from "../../../page/state/engine.js";
import { CAT_DOG, COLD_WARM, Device, engine, place, wordsOf } from "./device.js";

const english = await engine();
const NO_ANSWER = { reason: "no-answer" };

test("while a move waits, no other is played, and it can be taken back", async () => {
  const device = new Device(english);
  const tab = await device.visit();
  const round = await tab.open(CAT_DOG);
  await tab.play(round, "cot");
  device.isOnline = false;
  await assert.rejects(tab.play(round, "dxt"), NO_ANSWER);
  assert.deepEqual([round.play(["/undo"]), round.waiting], [false, ["dxt"]]);
  tab.context.moves.takeBack(round.puzzle);
  device.isOnline = true;
  await tab.play(round, "dot", "dog");
  assert.equal(wordsOf(round), "cat cot dot dog");
});

test("the answer to a move that was taken back is ignored, and holds up nothing", async () => {
  const device = new Device(english);
  const tab = await device.visit();
  const round = await tab.open(CAT_DOG);
  const held = (device.held = []);
  const first = assert.rejects(tab.play(round, "bat"), { reason: "cancelled" });
  while (held.length === 0) await nextTurn();
  device.held = null;
  tab.context.moves.takeBack(round.puzzle);
  assert.equal(round.saved, null);
  await tab.play(round, "cot");
  held[0].answer();
  await first;
  assert.deepEqual(round.saved.state.ladder, ["cat", "cot"]);
});

test("a daily that was won offline counts for its own day when the page next opens", async () => {
  const device = new Device(english, "2027-03-28T22:00Z");
  const tab = await device.visit();
  const round = await tab.open("#golf?date=2027-03-28");
  const words = await tab.solution(round);
  await tab.play(round, ...words.slice(0, -1));
  device.setTime("2027-03-28T22:30Z");
  device.isOnline = false;
  await assert.rejects(tab.play(round, words.at(-1)), NO_ANSWER);
  device.isOnline = true;
  device.setTime("2027-03-29T09:00Z");
  assert.deepEqual((await device.visit()).figures("golf"), { played: 1, solved: 1, streak: 1, best: 1 });
  assert.equal(round.saved.touched, Date.parse("2027-03-28T22:30Z"));
});

test("the reason for a refusal goes to the tab that made the move, whichever tab sends it first", async () => {
  const device = new Device(english);
  const [maker, other] = [await device.visit(), await device.visit()];
  const [round] = [await maker.open(CAT_DOG), await other.open(CAT_DOG)];
  round.play(["cxt"]);
  await other.context.moves.sendAll();
  assert.deepEqual([round.waiting, other.context.moves.takeAnswer(round.puzzle)], [[], undefined]);
  await maker.context.moves.send(round.puzzle);
  assert.equal(maker.context.moves.takeAnswer(round.puzzle).outcome.code, "unknown-word");
});

test("a move that is refused after a reload is explained when its game is opened", async () => {
  const device = new Device(english);
  (await (await device.visit()).open(COLD_WARM)).play([place(1, "cxrd")]);
  const tab = await device.visit();
  assert.equal(tab.context.moves.takeAnswer((await tab.open(COLD_WARM)).puzzle).outcome.code, "unknown-word");
});

test("a tab that is behind the saved game plays nothing until it has caught up", async () => {
  const device = new Device(english);
  const [one, other] = [await device.visit(), await device.visit()];
  const [round, behind] = [await one.open(CAT_DOG), await other.open(CAT_DOG)];
  await one.play(round, "cot", "dot");
  assert.equal(behind.play(["/undo"]), false);
  await behind.refresh();
  await other.play(behind, "dog");
  assert.equal(behind.view.status, "solved");
});

test("a queue of release 2.0 is played, and an Undo in it takes back the refused word before it", async () => {
  const device = new Device(english);
  const tab = await device.visit();
  const round = await tab.open(CAT_DOG);
  await tab.play(round, "cot");
  const pending = ["dxt", "/undo", "dot", "lot", "/undo", "dog"].map((action, id) => ({ id: `${id}`, actions: [action] }));
  tab.context.saves.save({ ...round.saved, pending });
  assert.equal(wordsOf(await (await device.visit()).open(CAT_DOG)), "cat cot dot dog");
});

test("a game that is started again keeps its first result", async () => {
  const tab = await new Device(english).visit();
  const round = await tab.open(CAT_DOG);
  await tab.play(round, "/giveup", "/restart", "cot", "dot", "dog");
  assert.deepEqual([round.view.status, round.saved.isReplay], ["solved", true]);
  assert.deepEqual(tab.figures("golf"), { played: 1, solved: 0, streak: 0, best: 0 });
});

test("where storage is forbidden, games go on until the page closes", async () => {
  const device = new Device(english);
  Object.defineProperty(device, "storage", { get: () => assert.fail("forbidden") });
  const tab = await device.visit();
  await tab.play(await tab.open(CAT_DOG), "cot");
  assert.deepEqual([wordsOf(await tab.open(CAT_DOG)), tab.context.store.isForgetful], ["cat cot", true]);
});

/** One round of golf on two devices with two tabs each. After every step it checks what became of each device's game. */
class World {
  devices = [];
  /** For each device, every move that was made on it, with the ladder that its player saw. */
  made = [[], []];
  files = [];

  static async create(send) {
    const world = new World();
    for (const device of [new Device(send), new Device(send)]) {
      world.devices.push(Object.assign(device, { tabs: [] }));
      for (const tab of [0, 1]) await world.reload(device, tab);
    }
    return world;
  }

  /** Requests are held only while a step sends a move, so that the test decides when each is answered. */
  requests = [];

  saved(device) {
    return device.tabs[0].round.saved;
  }

  async reload(device, place) {
    // The answers to a closed tab's requests never arrive.
    for (const request of this.requests.filter(({ tab }) => tab === device.tabs[place])) request.answer = request.lose;
    const tab = await device.openTab();
    device.tabs[place] = Object.assign(tab, { round: await tab.open(CAT_DOG) });
  }

  async send(device, tab) {
    if (!tab.context.moves.hasUnanswered(tab.round.puzzle)) return;
    if (this.requests.some((request) => request.tab === tab)) return;
    const held = (device.held = []);
    const done = tab.context.moves.send(tab.round.puzzle).catch(onFailure(() => {}));
    while (held.length === 0) await nextTurn();
    device.held = null;
    this.requests.push({ ...held[0], tab, done });
  }

  async settle(place, how) {
    const [request] = this.requests.splice(place % this.requests.length, 1);
    request?.[how]();
    await request?.done;
  }

  async step({ kind, device: which, tab: place, action, pick }) {
    const device = this.devices[which];
    const tab = device.tabs[place];
    for (const each of this.devices) each.time += 1000;
    if (kind === "play" || kind === "play-and-answer") {
      const seen = wordsOf(tab.round);
      if (tab.round.play([action])) this.made[which].push({ action, seen });
      await this.send(device, tab);
      if (kind === "play-and-answer") await this.settle(this.requests.length - 1, "answer");
      if (kind === "play-and-answer") await tab.round.refresh();
    }
    if (kind === "send") await this.send(device, tab);
    if (kind === "answer" || kind === "lose") await this.settle(pick, kind);
    if (kind === "refresh") await tab.round.refresh();
    if (kind === "take-back") tab.context.moves.takeBack(tab.round.puzzle);
    if (kind === "reload") await this.reload(device, place);
    if (kind === "export") this.files.push(exportGames(tab.context));
  }

  /** A game changes only by the move that was waiting, and only as its player meant. */
  check(which, before) {
    const after = this.saved(this.devices[which]);
    const [old, now] = [before, after].map((saved) => saved?.state.ladder.join(" ") ?? "cat");
    assert.ok((after?.pending.length ?? 0) <= 1);
    if (before?.result) assert.deepEqual(after.result, before.result);
    assert.equal(Boolean(after?.result), Boolean(before?.result) || (after?.status ?? "playing") !== "playing");
    if (now === old) return;
    const { action, seen } = this.made[which].at(-1);
    const meant = { "/undo": seen.replace(/ \w+$/, ""), "/restart": "cat" }[action] ?? `${seen} ${action}`;
    assert.deepEqual([old, now], [seen, meant]);
  }

  /** An import keeps one whole copy: the better result, or else the later move. */
  async import({ device: which, tab: place, pick }) {
    const [device, file] = [this.devices[which], this.files[pick % this.files.length]];
    while (this.requests.length) await this.checked(() => this.settle(0, "answer"));
    await this.checked(() => device.tabs[place].context.moves.sendAll());
    const alone = await new Device(device.send).visit();
    await importGames(alone.context, file);
    const copies = [this.saved(device), ...alone.context.saves.all()].filter(Boolean);
    await importGames(device.tabs[place].context, file);
    const kept = this.saved(device);
    if (copies.length === 0) return assert.equal(kept, null);
    assert.ok(copies.some((copy) => JSON.stringify(copy) === JSON.stringify(kept)));
    for (const { result, touched } of copies) {
      if (result) assert.ok(kept.result.bar <= result.bar);
      if (JSON.stringify(result) === JSON.stringify(kept.result)) assert.ok(kept.touched >= touched);
    }
  }

  async checked(work) {
    const before = this.devices.map((device) => this.saved(device));
    await work();
    before.forEach((saved, which) => this.check(which, saved));
  }
}

test("no order of moves, losses, reloads and imports loses an accepted word or a result", async () => {
  const send = await engine("cat cot dot dog cog bat");
  const weighted = (weights) => fc.constantFrom(...Object.entries(weights).flatMap(([value, n]) => Array(n).fill(value)));
  const step = fc.record({
    kind: weighted({ "play-and-answer": 9, play: 4, send: 2, answer: 3, lose: 2, refresh: 2, "take-back": 1, reload: 1, export: 2, import: 2 }),
    action: weighted({ cot: 4, cog: 3, dot: 2, dog: 4, bat: 1, cxt: 1, "/undo": 2, "/hint": 1, "/restart": 1, "/giveup": 1 }),
    device: fc.nat(1),
    tab: fc.nat(1),
    pick: fc.nat(9),
  });
  let solved = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 70, size: "max" }), async (steps) => {
    const world = await World.create(send);
    for (const step of steps) {
      if (step.kind !== "import") await world.checked(() => world.step(step));
      else if (world.files.length) await world.import(step);
    }
    // Once the network is back, every move that was not taken back is answered.
    while (world.requests.length) await world.checked(() => world.settle(0, "answer"));
    for (const device of world.devices) {
      await world.checked(() => device.visit());
      assert.deepEqual(world.saved(device)?.pending ?? [], []);
      solved += Number(world.saved(device)?.result?.solved ?? false);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  assert.ok(solved > 20, `only ${solved} games were solved, so the steps reach too little`);
});
