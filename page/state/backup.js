// The file of exported games: writing it, and merging one back in.

import { Failure, ifRefused } from "./engine.js";
import { isSameList, listIdentity } from "./lists.js";
import { mergeGame } from "./merge.js";
import { afterAnswer, askAbout } from "./moves.js";
import { isSame } from "./saves.js";

/** @import { Context } from "./context.js" */
/** @import { SavedGame } from "./saves.js" */

const FORMAT = "changeling-games";
const VERSION = 1;
/** How many games the engine is asked about at once. */
const CHECKED_AT_ONCE = 4;

/** @param {Context} context */
export function exportGames({ about, saves }) {
  const games = saves.all();
  return JSON.stringify({ format: FORMAT, version: VERSION, list: listIdentity(about), checksum: checksumOf(games), games });
}

/**
 * Resolves to how many games were added or updated. The whole file is checked before anything is stored, and it
 * rejects with a Failure whose code says what is wrong.
 * @param {Context} context
 * @param {string} text
 */
export async function importGames(context, text) {
  const { store, saves, moves } = context;
  const { games, hasChecksum } = readFile(context, text);
  /** @type {SavedGame[]} */
  const incoming = [];
  for (let start = 0; start < games.length; start += CHECKED_AT_ONCE) {
    const some = games.slice(start, start + CHECKED_AT_ONCE);
    if (!hasChecksum) await Promise.all(some.map((saved) => checkWithEngine(context, saved)));
    incoming.push(...(await Promise.all(some.map((saved) => withMovesPlayed(context, saved)))));
  }
  // A waiting move may win its game, so two copies cannot be compared until neither has one.
  if (!(await moves.sendAll())) throw new Failure({ reason: "no-answer" });
  return store.inOneChange(() => incoming.filter((saved) => mergeGame(saves, saved)).length);
}

/**
 * @param {Context} context
 * @param {string} text
 * @returns {{games: SavedGame[], hasChecksum: boolean}}
 */
function readFile({ about, saves }, text) {
  const { format, version, list, checksum, games } = Object(parsedOrNull(text));
  if (format === FORMAT && version > VERSION) throw new Failure({ reason: "import-too-new" });
  const isSound =
    format === FORMAT &&
    Array.isArray(list?.fingerprint) &&
    Array.isArray(games) &&
    games.every((saved) => saves.isGame(saved)) &&
    (checksum === undefined || checksum === checksumOf(games));
  if (!isSound) throw damaged();
  if (!isSameList(about, list)) throw new Failure({ reason: "import-other-list" });
  return { games, hasChecksum: checksum !== undefined };
}

/**
 * Files of release 2.0 have no checksum, so each of their games must open, and be what its entry says that it is.
 * @param {Context} context
 * @param {SavedGame} saved
 */
async function checkWithEngine({ ask, about, saves }, { puzzle, state, status }) {
  const game = saves.rulesOf(puzzle);
  const reply = await askAbout(ask, game, state).catch(ifRefused);
  if (reply instanceof Failure) {
    // The list may have lost every ladder of a good game since. Such a game must not take the place of one that opens.
    const local = saves.load(puzzle);
    if (about.no_reasons.includes(reply.reason) && (!local || isSame(local.state, state))) return;
    throw damaged();
  }
  const opened = { ...puzzle, ...game.puzzleOf(reply.view, reply.state) };
  if (!saves.isSamePuzzle(puzzle, opened) || reply.view.status !== status) throw damaged();
}

/**
 * @param {Context} context
 * @param {SavedGame} saved
 */
async function withMovesPlayed({ ask, saves }, saved) {
  const game = saves.rulesOf(saved.puzzle);
  while (saved.pending.length) {
    saved = afterAnswer(game, saved, await askAbout(ask, game, saved.state, saved.pending[0].actions).catch(ifRefused));
  }
  return saved;
}

function damaged() {
  return new Failure({ reason: "import-not-games" });
}

/** @param {string} text */
function parsedOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * 32-bit FNV-1a of the games' JSON. The browser's own digests are missing on a page that is served over plain HTTP.
 * @param {SavedGame[]} games
 */
function checksumOf(games) {
  const bytes = new TextEncoder().encode(JSON.stringify(games));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
