// The view that the games share: which puzzle is shown, and the buttons around it.

import { clock, onTimePassing, setLink, store, today } from "../browser.js";
import { openArchive } from "../dialogs/archive.js";
import { openEmbed } from "../dialogs/embed.js";
import { chosenSize, openNewPuzzle } from "../dialogs/new-puzzle.js";
import { isEmbedded } from "../embed/address.js";
import { onPreferences, wordPreferences } from "../preferences.js";
import { about, context } from "../site.js";
import { momentOn } from "../state/days.js";
import { Latest, ifRefused, onFailure } from "../state/engine.js";
import { linkedPuzzle, parseLink, puzzleLink } from "../state/links.js";
import { Round, clueStyleOf } from "../state/round.js";
import { streaks } from "../state/streaks.js";
import { sentence, t } from "../text/catalog.js";
import { engineText } from "../text/messages.js";
import { button, byId, keepFocus, make, onClick } from "../widgets/dom.js";
import { buildKeyboard } from "../widgets/keyboard.js";
import { copy } from "../widgets/modal.js";
import { Status, gameStatus } from "../widgets/status.js";
import { dailyLike, isDailyInOtherWords, isLeftOver, noteSeenOnItsDay, placeToResume, savePlace, seenOnItsDay } from "./places.js";
import { Session } from "./session.js";
import { drawModes, drawToolbar } from "./toolbar.js";

/** @import { Deal, Game, Puzzle } from "../games/interface.js" */
/** @import { Failure } from "../state/engine.js" */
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
/** @type {string[]} The last words that "Another last word" has passed over. */
let seenLastWords = [];

export function setUp() {
  onClick("game-today", () => orWarn(() => start(daily())));
  onClick("game-past", () => openArchive(game, { game: game.name, ...daily() }));
  onClick("game-new", () => openNewPuzzle(game, currentMode(), start));
  onClick("another", () => orWarn(startAnother));
  // The second click of a double click would give away the word, before the clue could be read.
  byId("hint").addEventListener("click", ({ detail }) => detail > 1 || session?.hint());
  onClick("undo", () => session?.undo());
  onClick("give-up", () => session?.giveUp());
  onClick("restart", () => session?.restart());
  onClick("copy-link", async () => (await copy(location.href)) && gameStatus.say(t("link-copied")));
  onClick("open-embed", () => session && openEmbed(game, session.round.puzzle));
  keepFocus(byId("actions"));
  keepFocus(byId("game-status"));
  buildKeyboard(byId("keyboard"), () => session?.screen?.activeEntry());
  document.addEventListener("keydown", catchTyping);
  addEventListener("online", sendWaitingMoves);
  store.onChange(update);
  onPreferences(wordPreferences, followPreferences);
  onPreferences(() => clueStyleOf(context), followClueStyle);
  onTimePassing(followClock);
  new ResizeObserver(leaveRoomForDock).observe(byId("dock"));
  sendWaitingMoves();
}

/** Those of every game, since one may have been left, or its tab closed, while the engine could not be reached. */
function sendWaitingMoves() {
  session?.send();
  context.moves.sendAll();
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
    const links = about.tabs.includes("solver") && !isEmbedded ? [make("a", { href: "#solver" }, t("open-solver"))] : [];
    return placeholder.say(t("nothing-to-play"), ...links);
  }
  const linked = linkedPuzzle(game, parameters);
  if (!linked) return placeholder.warn(t("engine-bad-link"), todayButton());
  const [isOutdated, isBare] = [isPageLoad && isLeftOver(linked), String(parameters) === ""];
  const namesPuzzle = Boolean(game.dealOf(linked));
  const puzzle = isBare ? placeToResume(game) : !isOutdated && (namesPuzzle || linked.date) ? linked : dailyLike(linked);
  const opened = (/** @type {Round} */ round) => {
    // A daily that was only reloaded belongs to its own day, and does not keep the player from today's.
    const day = (namesPuzzle && !isOutdated && round.puzzle.date) || today();
    display(round, "replace", { day, isOpenEnded: puzzle.isOpenEnded });
    if (isOutdated) offerUnfinished(linked);
  };
  placeholder.during(Round.open(context, puzzle, signal)).then(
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
  if (game) {
    drawToolbar(game);
    drawModes(game);
  }
  return loading.next();
}

export function focusEntry() {
  session?.focusEntry();
}

/**
 * A game's streaks. Just after midnight, yesterday's daily on the screen can still continue one, though it has no move yet.
 * @param {Game} ofGame
 */
export function streaksOf(ofGame) {
  const unsaved = session?.game === ofGame && !session.round.saved ? [session.round.savedOrNew] : [];
  return streaks([...context.saves.all(ofGame.name), ...unsaved], momentOn(clock));
}

function currentMode() {
  return session?.round.puzzle.mode ?? game.defaultMode;
}

/** @returns {Deal} */
function daily() {
  return { mode: currentMode(), date: today(), ...wordPreferences() };
}

function followPreferences() {
  const puzzle = session?.round.puzzle;
  if (!puzzle) return;
  if (isDailyInOtherWords(puzzle)) orWarn(() => start({ ...daily(), date: puzzle.date }));
  drawModes(game, puzzle);
}

/** Deals the same puzzle again, unless it has been begun. */
function followClueStyle() {
  if (session && !session.round.saved) show(game, parseLink(location.hash).parameters);
}

function followClock() {
  sendWaitingMoves();
  if (!session) return;
  const { round } = session;
  if (isLeftOver(round.puzzle)) return orWarn(() => start(daily()).then(() => offerUnfinished(round.puzzle)));
  noteSeen(round);
  update();
}

/** @param {Round} round */
function noteSeen(round) {
  if (round.puzzle.date === today()) noteSeenOnItsDay(clock.now());
  round.seenOnItsDay = seenOnItsDay();
}

/** @param {Puzzle} puzzle */
function offerUnfinished(puzzle) {
  if (isEmbedded || context.saves.load(puzzle)?.status !== "playing") return;
  const link = make("a", { href: puzzleLink(game, puzzle) }, t("go-back-to-it"));
  gameStatus.say(t("unfinished-daily", { date: new Date(puzzle.date ?? "") }), link);
}

function update() {
  if (!session) return;
  drawToolbar(game, session.round.puzzle);
  session.update();
}

/**
 * Deals a puzzle. The one on the screen stays until that has come, and Back leads to it.
 * @param {Deal} deal
 */
async function start(deal) {
  const isRandom = !deal.date && !deal.to;
  const played = isRandom ? playedEnds(deal.mode) : undefined;
  const round = await Round.deal(context, game, { ...deal, played }, loading.next());
  seenLastWords = [];
  display(round, "push", { isOpenEnded: isRandom && Boolean(deal.from) });
  if (isRandom && round.saved?.result) gameStatus.say(t("all-played"));
}

/** Deals a puzzle of the size that the player last chose, or of any size if the list has none of that. */
async function startNext() {
  const deal = { mode: currentMode(), ...wordPreferences() };
  if (await start({ ...deal, ...chosenSize(game, deal.easy) }).catch(ifRefused)) await start(deal);
}

/** Deals the same first word with another last one. After the last of those, they come round again. */
async function startAnother() {
  if (!session) return;
  const { from, to = "", rungs, mode, easy, spelling } = session.round.puzzle;
  for (const seen of [[...seenLastWords, to], [to]]) {
    const round = await Round.deal(context, game, { from, rungs, mode, easy, spelling, seen }, loading.next());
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
  const puzzles = context.saves.all(game.name).map(({ puzzle }) => puzzle);
  const pairs = puzzles
    .filter((puzzle) => puzzle.mode === mode)
    .map(({ from = "", to = "" }) => /** @type {[string, string]} */ ([from, to]));
  let characters = 0;
  return pairs.filter((pair) => (characters += JSON.stringify(pair).length) <= MOST_PLAYED_CHARACTERS);
}

/** @param {() => Promise<unknown>} work */
function orWarn(work) {
  const retry = button(t("try-again"), () => orWarn(work));
  const failed = onFailure((failure) => gameStatus.warn(engineText(failure), ...(failure.isTemporary ? [retry] : [])));
  gameStatus.during(work()).catch(failed);
}

function todayButton() {
  return button(t("play-today"), () => orWarn(() => start(daily())));
}

/**
 * @param {Failure} failure
 * @param {Puzzle} puzzle
 */
function showNoPuzzle(failure, puzzle) {
  const [message, saved] = [engineText(failure), context.saves.load(puzzle)];
  if (failure.isTemporary) {
    const waiting = saved?.pending.length ? ` ${t("moves-waiting", { count: saved.pending.length })}` : "";
    const retry = button(t("try-again"), () => show(game, parseLink(location.hash).parameters));
    return placeholder.warn(sentence(message) + waiting, retry);
  }
  const rungs = Number(failure.remedies.find(({ option }) => option === "rungs")?.value);
  placeholder.warn(
    message,
    ...(rungs ? [make("a", { href: puzzleLink(game, { ...puzzle, rungs }) }, t("use-rungs", { rungs }))] : []),
    ...(saved ? [button(t("restart"), () => orWarn(() => replaceSaved(saved)))] : []),
    todayButton(),
  );
}

/**
 * For a saved game that the engine will not resume, as when the list no longer has any ladder that fits it.
 * @param {SavedGame} saved
 */
async function replaceSaved(saved) {
  display(await Round.replace(context, saved, loading.next()), "replace");
}

/**
 * @param {Round} round
 * @param {"push" | "replace"} entry
 * @param {{day?: string, isOpenEnded?: boolean}} options `day` is the last on which the game's tab leads back here
 */
function display(round, entry, { day = today(), isOpenEnded = false } = {}) {
  leave();
  if (isOpenEnded) round.puzzle = { ...round.puzzle, isOpenEnded };
  const showAddress = (/** @type {typeof entry} */ how) => {
    setLink(puzzleLink(game, round.puzzle), how);
    // The player has come back to an old daily on purpose, so the clock must not move them on.
    if (isLeftOver(round.puzzle)) noteSeenOnItsDay(0);
    noteSeen(round);
    savePlace(game, puzzleLink(game, round.puzzle), day);
  };
  showAddress(entry);
  drawToolbar(game, round.puzzle);
  drawModes(game, round.puzzle);
  scrollTo(0, 0);
  // The session is drawing when it reports a change, and saving the place would have it draw again.
  const puzzleChanged = () => queueMicrotask(() => showAddress("replace"));
  session = new Session(game, round, { dealNext: () => orWarn(startNext), puzzleChanged });
  session.update();
  session.send();
}

/** @param {KeyboardEvent} event */
function catchTyping(event) {
  const { ctrlKey, metaKey, altKey, target } = event;
  const isElsewhere = target instanceof Element && !target.closest("input") && !document.querySelector("dialog[open]");
  if (isElsewhere && !ctrlKey && !metaKey && !altKey) session?.catchKey(event);
}
