// Migrating the games that releases 1.0 and 1.1 saved. Their entries are only read, so a host can still go back.

import { DAY_MS, isDay } from "./days.js";
import { Failure, ifRefused } from "./engine.js";
import { saveList } from "./lists.js";
import { mergeGame } from "./merge.js";

/** @import { Context } from "./context.js" */
/** @import { KnownList } from "./lists.js" */
/** @import { SavedGame } from "./saves.js" */
/** @import { Puzzle } from "../games/interface.js" */

/** Release 1.1 named a list by its numbers of words and edges, and its rule. */
const KEY_IN_1_1 = /^((?:english|\d+-\d+)-[^.]+)\.(?:ladder|clues|golf)\.game\./;
/** A list of 1.1 may be this one before an edit if its number of words differs by no more than this share, or by a few. */
const MOST_GROWTH = 0.2;
const FEW_WORDS = 5;
const GAMES_SAMPLED = 5;

/**
 * Merges in what earlier releases saved for a list. If the engine does not answer, the rest is done on the next visit.
 * @param {Context} context
 * @param {KnownList} list
 */
export async function migrate(context, list) {
  const { store, saves, about } = context;
  try {
    const stores = [...storesOfRelease11(context)];
    // The exact match needs no request, so it comes first.
    stores.sort(([one], [other]) => Number(other === about.legacy_id) - Number(one === about.legacy_id));
    for (const [id, games] of stores) {
      list.earlier[id] = id === about.legacy_id || (list.earlier[id] ?? (await isEarlierEdition(context, id, games)));
      if (list.earlier[id]) for (const saved of games) mergeGame(saves, saved);
    }
    if (!list.earlier["1.0"]) await migrateRelease10(context);
    list.earlier["1.0"] = true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  saveList(store, list);
}

/**
 * The games of each list, in today's form.
 * @param {Context} context
 */
function storesOfRelease11({ store, saves }) {
  /** @type {Map<string, SavedGame[]>} */
  const stores = new Map();
  for (const [key, old] of Object.entries(store.getAll(KEY_IN_1_1))) {
    const { started, ...fields } = Object(old);
    const onTime = isDay(started) && started === fields.puzzle?.date ? momentInUtc(started, fields.touched) : undefined;
    const [saved, id] = [{ ...fields, pending: [], onTime }, key.split(".")[0]];
    if (!stores.has(id)) stores.set(id, []);
    if (saves.isGame(saved)) stores.get(id)?.push(saved);
  }
  return stores;
}

/**
 * The moment of a day in UTC that is nearest to a time.
 * @param {string} day
 * @param {number} time
 */
function momentInUtc(day, time) {
  const start = Date.parse(day);
  return { time: Math.min(Math.max(time, start), start + DAY_MS - 1), offset: 0 };
}

/**
 * Whether a list of 1.1 is this one before the host edited it: it has about as many words, and its games still open.
 * @param {Context} context
 * @param {string} id
 * @param {SavedGame[]} games
 */
async function isEarlierEdition(context, id, games) {
  const { about, saves } = context;
  const [then, now] = [parseInt(id), parseInt(about.legacy_id)];
  const isNear = Math.abs(then - now) <= Math.max(FEW_WORDS, MOST_GROWTH * now);
  if (!isNear || !id.endsWith(`-${about.rule}`)) return false;
  const sample = games.slice(0, GAMES_SAMPLED);
  let opened = 0;
  for (const { puzzle, state } of sample) {
    if (await askOrNull(context, saves.rulesOf(puzzle).playRoute, { state })) opened++;
  }
  return 2 * opened > sample.length;
}

/**
 * Release 1.0 kept one board and twenty rounds, and did not note their list. Those that fit this list are taken.
 * @param {Context} context
 */
async function migrateRelease10(context) {
  const { store, clock } = context;
  const [ladder, rounds, lastDay] = ["ladder", "golf", "golf-day"].map((key) => store.get(key));
  if (Array.isArray(ladder?.board?.rungs)) {
    const { rungs, everyday } = ladder.board;
    // It counted hints, but did not keep their words. These stand for them, on the top rung, where no clue is shown.
    const hinted = Array.from({ length: Math.min(ladder.hints, 100) }, (_, number) => [0, String(number)]);
    const reply = await askOrNull(context, "board", { state: { rungs, everyday, hinted, gave_up: ladder.revealed } });
    addReplayed(context, { game: "ladder" }, reply, clock.now());
  }
  for (const round of Array.isArray(rounds) ? rounds : []) {
    const { mode, from, to, history } = Object(round);
    const date = isDay(round?.date) ? round.date : undefined;
    const dealt = Array.isArray(history) && (await askOrNull(context, "deal-golf", { mode, from, to }));
    const touched = Date.parse(date ?? lastDay) + DAY_MS / 2 || clock.now();
    if (!dealt || history.length === 0) continue;
    addReplayed(context, { game: "golf", mode, date }, await replayGolf(context, dealt, history), touched);
  }
}

/**
 * @param {Context} context
 * @param {any} dealt
 * @param {string[]} history words and commands
 */
async function replayGolf(context, dealt, history) {
  // A hint in 1.0 gave the word at once, which now takes two.
  const actions = history.flatMap((line) => (line === "/hint" ? [line, line] : [line]));
  let reply = await askOrNull(context, "golf", { state: dealt.state, actions });
  if (reply?.outcome.kind === "accepted") return reply;
  // The engine stops at the first refusal, such as an /undo with no move to take back.
  reply = dealt;
  for (const action of actions) {
    reply = (await askOrNull(context, "golf", { state: reply.state, actions: [action] })) ?? reply;
  }
  return reply;
}

/**
 * @param {Context} context
 * @param {Puzzle} details
 * @param {any} reply
 * @param {number} touched
 */
function addReplayed({ saves }, details, reply, touched) {
  if (!reply) return;
  const [game, { state, view }] = [saves.rulesOf(details), reply];
  const puzzle = { ...details, ...game.puzzleOf(view, state) };
  // Release 1.1 has the game already if the player opened it there.
  const isKnown = (/** @type {SavedGame} */ { puzzle: other }) =>
    saves.isSamePuzzle(other, puzzle) && other.date === puzzle.date;
  if (saves.all(game.name).some(isKnown)) return;
  const onTime = puzzle.date ? momentInUtc(puzzle.date, touched) : undefined;
  mergeGame(saves, { puzzle, state, status: view.status, pending: [], touched, onTime, result: game.resultOf(view) });
}

/**
 * Resolves to null if the engine refuses the request, and rejects if it gives no answer.
 * @param {Context} context
 * @param {string} route
 * @param {object} request
 */
async function askOrNull({ ask }, route, request) {
  const reply = await ask(route, request).catch(ifRefused);
  return reply instanceof Failure ? null : reply;
}
