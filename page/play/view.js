// The view that the games share: which puzzle is shown, and the buttons around it.

import { openArchive } from "../dialogs/archive.js";
import { sentence, t } from "../text/catalog.js";
import { onTimePassing, today } from "../state/days.js";
import { copy } from "../widgets/modal.js";
import { button, byId, keepFocus, make, onClick } from "../widgets/dom.js";
import { Latest, onFailure } from "../state/engine.js";
import { buildKeyboard } from "../widgets/keyboard.js";
import { linkedPuzzle, noteSeenOnItsDay, parseLink, puzzleLink, seenOnItsDay, setLink } from "../state/links.js";
import { openNewPuzzle } from "../dialogs/new-puzzle.js";
import { GRACE_MS, Round } from "../state/round.js";
import { loadGame, loadPlace, savePlace, savedGames } from "../state/saves.js";
import { Session } from "./session.js";
import { onWordPreferences, wordPreferences } from "../dialogs/settings.js";
import { Status, gameStatus } from "../widgets/status.js";
import { onStorageChange } from "../state/store.js";
import { drawModes, drawToolbar } from "./toolbar.js";
import { about, hasTab } from "../text/letters.js";

/** @import { Deal, Failure } from "../state/engine.js" */
/** @import { Game } from "../games/index.js" */
/** @import { Puzzle } from "../state/links.js" */
/** @import { SavedGame } from "../state/saves.js" */

/** The characters of played words that a deal lists. At up to three bytes each, they fit the engine's limit of 16 KiB. */
const MOST_PLAYED_CHARACTERS = 4500;

const loading = new Latest();
/** Stands in for the board while there is none. */
const placeholder = new Status(byId("no-puzzle"));

/** @type {Game} */
let game;
/** @type {Session | null} */
let session = null;
/** @type {Map<string, Deal>} For each game, the size that "Next puzzle" repeats. */
const lastSizes = new Map();
/** @type {string[]} The last words that "Another last word" has passed over. */
let seenLastWords = [];

export function setUp() {
  onClick("game-today", () => orWarn(() => start(daily())));
  onClick("game-past", () => openArchive(/** @type {Puzzle} */ ({ game: game.name, ...daily() })));
  onClick("game-new", () => openNewPuzzle(game.name, currentMode(), startChosen));
  onClick("another", () => orWarn(startAnother));
  // The second click of a double click would give away the word, before the clue could be read.
  byId("hint").addEventListener("click", ({ detail }) => detail > 1 || session?.hint());
  onClick("undo", () => session?.screen?.undo?.());
  onClick("give-up", () => session?.giveUp());
  onClick("restart", () => session?.restart());
  onClick("copy-link", async () => (await copy(location.href)) && gameStatus.say(t("link-copied")));
  keepFocus(byId("actions"));
  buildKeyboard(byId("keyboard"), () => session?.screen?.activeEntry());
  document.addEventListener("keydown", catchTyping);
  addEventListener("online", () => session?.send());
  onStorageChange(catchUp);
  onWordPreferences(followPreferences);
  onTimePassing(followClock);
  new ResizeObserver(leaveRoomForDock).observe(byId("dock"));
}

/** The dock floats over the page, which must be able to scroll clear of it. */
function leaveRoomForDock() {
  document.documentElement.style.setProperty("--dock-height", `${byId("dock").offsetHeight}px`);
  if (gameStatus.element.hasChildNodes())
    document.activeElement?.closest(".rung")?.scrollIntoView({ block: "nearest" });
}

/**
 * Shows the puzzle of a link. One that names no puzzle leads to where the player was today, or else to the daily.
 * @param {Game} chosen
 * @param {URLSearchParams} parameters
 * @param {boolean} isPageLoad the browser may have restored a tab from an earlier day
 */
export function show(chosen, parameters, isPageLoad = false) {
  game = chosen;
  const signal = leave();
  if (about.sizes.length === 0) {
    const links = hasTab("solver") ? [make("a", { href: "#solver" }, t("open-solver"))] : [];
    return placeholder.say(t("nothing-to-play"), ...links);
  }
  const linked = linkedPuzzle(game.name, parameters);
  const isOutdated = isPageLoad && isLeftOver(linked);
  const isBare = String(parameters) === "";
  const puzzle = isOutdated ? dailyLike(linked) : isBare ? placeToResume() : withDefaultDate(linked);
  const opened = (/** @type {Round} */ round) => {
    // A daily that was only reloaded belongs to its own day, and does not keep the player from today's.
    const day = (!isBare && puzzle.from && round.puzzle.date) || today();
    display(round, "replace", { day, isOpenEnded: puzzle.isOpenEnded });
    if (isOutdated) offerUnfinished(linked);
  };
  placeholder.during(Round.open(game, puzzle, signal)).then(
    opened,
    onFailure((failure) => showNoPuzzle(failure, puzzle)),
  );
}

/** Clears the view and cancels what it was loading. */
export function leave() {
  session?.close();
  session = null;
  placeholder.say();
  gameStatus.say();
  if (game) drawToolbar(game);
  drawModes();
  return loading.next();
}

export function focusEntry() {
  session?.focusEntry();
}

function currentMode() {
  return /** @type {Deal["mode"]} */ (game.name === "golf" ? (session?.round.puzzle.mode ?? "classic") : undefined);
}

/** @returns {Deal} */
function daily() {
  return { mode: currentMode(), date: today(), ...wordPreferences() };
}

/**
 * A daily of the same game and mode, in the words that the player prefers.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
function dailyLike({ game, mode }, date = today()) {
  return { game, mode, date, ...wordPreferences() };
}

/** @param {Puzzle} linked */
function withDefaultDate(linked) {
  return linked.from || linked.to || linked.date ? linked : dailyLike(linked);
}

function placeToResume() {
  const place = loadPlace(game.name);
  const puzzle = linkedPuzzle(game.name, parseLink(place?.day === today() ? place.link : "").parameters);
  return isDailyInOtherWords(puzzle) ? dailyLike(puzzle, puzzle.date) : withDefaultDate(puzzle);
}

/**
 * Easy words have dailies of their own. A spelling only applies to one that has not been begun.
 * @param {Puzzle} puzzle
 */
function isDailyInOtherWords(puzzle) {
  const { easy, spelling } = wordPreferences();
  return Boolean(puzzle.date) && (Boolean(puzzle.easy) !== easy || (puzzle.spelling !== spelling && !loadGame(puzzle)));
}

function followPreferences() {
  const puzzle = session?.round.puzzle;
  if (puzzle && isDailyInOtherWords(puzzle)) orWarn(() => start({ ...daily(), date: puzzle.date }));
  drawModes(puzzle);
}

/**
 * Whether the puzzle of this history entry is a daily that the player opened on its day, and left hours ago.
 * @param {Puzzle} puzzle
 */
function isLeftOver(puzzle) {
  const lastUse = Math.max(seenOnItsDay(), loadGame(puzzle)?.touched ?? 0);
  return seenOnItsDay() > 0 && (puzzle.date ?? today()) < today() && Date.now() - lastUse > GRACE_MS;
}

function followClock() {
  if (!session) return;
  const { round } = session;
  if (isLeftOver(round.puzzle)) return orWarn(() => start(daily()).then(() => offerUnfinished(round.puzzle)));
  noteSeen(round);
  catchUp();
  // Another tab may have been closed while its turns were pending.
  session.send();
}

/** @param {Round} round */
function noteSeen(round) {
  if (round.puzzle.date === today()) noteSeenOnItsDay(Date.now());
  round.seenOnItsDay = seenOnItsDay();
}

/** @param {Puzzle} puzzle */
function offerUnfinished(puzzle) {
  if (loadGame(puzzle)?.status !== "playing") return;
  const link = make("a", { href: puzzleLink(puzzle) }, t("go-back-to-it"));
  gameStatus.say(t("unfinished-daily", { date: new Date(puzzle.date ?? "") }), link);
}

function catchUp() {
  if (!session) return;
  drawToolbar(game, session.round.puzzle);
  session.catchUp();
}

/**
 * Deals a puzzle. The one on the screen stays until that has come, and Back leads to it.
 * @param {Deal} deal
 */
async function start(deal) {
  const isRandom = !deal.date && !deal.to;
  const round = await Round.deal(game, isRandom ? { ...deal, played: playedEnds(deal.mode) } : deal, loading.next());
  seenLastWords = [];
  display(round, "push", { isOpenEnded: isRandom && Boolean(deal.from) });
  if (isRandom && round.saved?.result) gameStatus.say(t("all-played"));
}

/** @param {Deal} deal */
async function startChosen(deal) {
  await start(deal);
  if (!deal.from) lastSizes.set(game.name, { letters: deal.letters, rungs: deal.rungs });
}

function startNext() {
  orWarn(() => start({ mode: currentMode(), ...wordPreferences(), ...lastSizes.get(game.name) }));
}

/** Deals the same first word with another last one. After the last of those, they come round again. */
async function startAnother() {
  if (!session) return;
  const { from, to = "", rungs, mode, easy, spelling } = session.round.puzzle;
  for (const seen of [[...seenLastWords, to], [to]]) {
    const round = await Round.deal(game, { from, rungs, mode, easy, spelling, seen }, loading.next());
    if (seen.includes(round.puzzle.to ?? "")) continue;
    seenLastWords = seen;
    return display(round, "push", { isOpenEnded: true });
  }
  gameStatus.say(t("no-other-last-word"));
}

/**
 * The ends of the latest games, for a deal to pass over.
 * @param {Deal["mode"]} mode
 */
function playedEnds(mode) {
  const puzzles = savedGames(game.name).map(({ puzzle }) => puzzle);
  const pairs = puzzles
    .filter((puzzle) => puzzle.mode === mode)
    .map(({ from = "", to = "" }) => /** @type {[string, string]} */ ([from, to]));
  let characters = 0;
  return pairs.filter((pair) => (characters += JSON.stringify(pair).length) <= MOST_PLAYED_CHARACTERS);
}

/** @param {() => Promise<unknown>} work */
function orWarn(work) {
  const retry = button(t("try-again"), () => orWarn(work));
  const failed = onFailure(({ message, isTemporary }) => gameStatus.warn(message, ...(isTemporary ? [retry] : [])));
  gameStatus.during(work()).catch(failed);
}

/**
 * @param {Failure} failure
 * @param {Puzzle} puzzle
 */
function showNoPuzzle({ message, isTemporary, remedies }, puzzle) {
  const saved = loadGame(puzzle);
  if (isTemporary) {
    const waiting = saved?.pending.length ? ` ${t("moves-waiting", { count: saved.pending.length })}` : "";
    return placeholder.warn(
      sentence(message) + waiting,
      button(t("try-again"), () => show(game, parseLink().parameters)),
    );
  }
  const rungs = Number(remedies.find(({ option }) => option === "rungs")?.value);
  placeholder.warn(
    message,
    ...(rungs ? [make("a", { href: puzzleLink({ ...puzzle, rungs }) }, t("use-rungs", { rungs }))] : []),
    ...(saved ? [button(t("restart"), () => orWarn(() => replaceSaved(saved)))] : []),
    button(t("play-today"), () => orWarn(() => start(daily()))),
  );
}

/**
 * For a saved game that the engine will not resume, as when one of its words has left the list.
 * @param {SavedGame} saved
 */
async function replaceSaved(saved) {
  display(await Round.replace(game, saved, loading.next()), "replace");
}

/**
 * @param {Round} round
 * @param {"push" | "replace"} entry
 * @param {{day?: string, isOpenEnded?: boolean}} options `day` is the last on which the game's tab leads back here
 */
function display(round, entry, { day = today(), isOpenEnded = false } = {}) {
  leave();
  if (isOpenEnded) round.puzzle = { ...round.puzzle, isOpenEnded };
  setLink(puzzleLink(round.puzzle), entry);
  // The player has come back to an old daily on purpose, so the clock must not move them on.
  if (isLeftOver(round.puzzle)) noteSeenOnItsDay(0);
  noteSeen(round);
  savePlace(game.name, puzzleLink(round.puzzle), day);
  drawModes(round.puzzle);
  scrollTo(0, 0);
  session = new Session(round, startNext);
  session.start();
  catchUp();
}

/**
 * Sends a letter that is typed outside any field to the selected rung.
 * @param {KeyboardEvent} event
 */
function catchTyping({ key, ctrlKey, metaKey, altKey, target }) {
  const isLetter = /^\p{L}$/u.test(key) || key === "Backspace";
  const isElsewhere = target instanceof Element && !target.closest("input") && !document.querySelector("dialog[open]");
  if (isLetter && isElsewhere && !ctrlKey && !metaKey && !altKey) session?.screen?.activeEntry().focus();
}
