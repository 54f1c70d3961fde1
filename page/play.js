// The view that the games share: which puzzle is on show, and the buttons around it.

import { openArchive } from "./archive.js";
import { onTimePassing, today } from "./days.js";
import { confirmed, copy } from "./dialogs.js";
import { button, byId, isTouchScreen, keepFocus, make, onClick } from "./dom.js";
import { showEnding, showTomorrow } from "./ending.js";
import { Latest, onFailure } from "./engine.js";
import { buildKeyboard } from "./keyboard.js";
import { legacyLink } from "./legacy.js";
import { linkedPuzzle, parseLink, puzzleLink, setLink } from "./links.js";
import { openNewPuzzle } from "./new-puzzle.js";
import { Round } from "./round.js";
import { findGame, loadPlace, savePlace } from "./saves.js";
import { wantsKeyboard, wordPreferences } from "./settings.js";
import { Status, gameStatus } from "./status.js";
import { onStorageChange } from "./storage.js";
import { drawModes, drawToolbar } from "./toolbar.js";
import { about } from "./wordlist.js";

/** @import { Failure } from "./engine.js" */
/** @import { Game, Screen } from "./games.js" */
/** @import { Puzzle } from "./links.js" */
/** @import { Deal, Outcome } from "./types.js" */

const loading = new Latest();
/** Stands in for the board while there is none. */
const placeholder = new Status(byId("no-puzzle"));

/** @type {Game} */
let game;
/** @type {{round: Round, screen: Screen | null} | null} A game that is over has no screen. */
let shown = null;
/** @type {Map<string, Deal>} For each game, the size that "Next puzzle" repeats. */
const lastSizes = new Map();

export function setUp() {
  onClick("game-today", () => startOrWarn(daily()));
  onClick("game-past", () => openArchive({ game: game.name, ...daily() }));
  onClick("game-new", () => openNewPuzzle(game.name, currentMode(), startChosen));
  onClick("hint", () => shown?.screen?.hint());
  onClick("undo", () => shown?.screen?.undo?.());
  onClick("give-up", giveUp);
  onClick("restart", restart);
  onClick("copy-link", copyLink);
  keepFocus(byId("actions"));
  buildKeyboard(byId("keyboard"), () => shown?.screen?.activeEntry());
  document.addEventListener("keydown", catchTyping);
  onStorageChange(catchUp);
  onTimePassing(catchUp);
  new ResizeObserver(leaveRoomForDock).observe(byId("dock"));
}

/** The dock floats over the page, which must be able to scroll clear of it. */
function leaveRoomForDock() {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
  if (gameStatus.element.hasChildNodes())
    document.activeElement?.closest(".rung")?.scrollIntoView({ block: "nearest" });
}

/**
 * Shows the puzzle of a link. One that names no puzzle leads to where the player was today, or else to the daily.
 * @param {Game} chosen
 * @param {URLSearchParams} parameters
 */
export function show(chosen, parameters) {
  game = chosen;
  const signal = leave();
  if (about.sizes.length === 0) {
    const solver = make("a", { href: "#solver" }, "Open the solver");
    return placeholder.say("the words of this list do not link up into ladders, so there is nothing to play", solver);
  }
  const place = loadPlace(game.name) ?? { link: legacyLink(game.name), day: today() };
  const resumed = parameters.size === 0 && place.day === today() ? place.link : undefined;
  const linked = linkedPuzzle(game.name, resumed ? parseLink(resumed).parameters : parameters);
  const namesNoPuzzle = !linked.from && !linked.to && !linked.date;
  const puzzle = namesNoPuzzle ? { ...linked, ...wordPreferences(), date: today() } : linked;
  // A daily that was only reloaded belongs to its own day, and does not keep the player from today's.
  const day = (!resumed && puzzle.from && puzzle.date) || today();
  const failed = onFailure((failure) => showNoPuzzle(failure, puzzle));
  placeholder.during(Round.open(game, puzzle, signal)).then((round) => display(round, "replace", day), failed);
}

/** Clears the view and cancels what it was loading. Moves under way are still saved. */
export function leave() {
  shown = null;
  placeholder.say();
  gameStatus.say();
  byId("stage").replaceChildren();
  byId("ending").replaceChildren();
  if (game) drawSurroundings();
  drawModes();
  return loading.next();
}

/** Deals an untouched daily again, after a change to the words that the player prefers. */
export function followPreferences() {
  const [round, { easy, spelling }] = [shown?.round, wordPreferences()];
  const differs = Boolean(round?.puzzle.easy) !== easy || round?.puzzle.spelling !== spelling;
  if (round?.puzzle.date && !round.saved && differs) startOrWarn({ ...daily(), date: round.puzzle.date });
  drawModes(round?.puzzle);
}

function currentMode() {
  return game.name === "golf" ? (shown?.round.puzzle.mode ?? "classic") : undefined;
}

function daily() {
  return { mode: currentMode(), date: today(), ...wordPreferences() };
}

/**
 * Deals a puzzle. The one on show stays until that has come, and Back leads to it.
 * @param {Deal} deal
 */
async function start(deal) {
  display(await Round.deal(game, deal, loading.next()), "push", today());
  if (deal.from && !deal.to && shown?.screen) {
    const seen = [...(deal.seen ?? []), shown.round.puzzle.to ?? ""];
    gameStatus.say(
      "",
      button("Another last word", () => startOrWarn({ ...deal, seen })),
    );
  }
}

/** @param {Deal} deal */
async function startChosen(deal) {
  await start(deal);
  if (!deal.from) lastSizes.set(game.name, { letters: deal.letters, rungs: deal.rungs });
}

/** @param {Deal} deal */
function startOrWarn(deal) {
  const retry = button("Try again", () => startOrWarn(deal));
  const failed = onFailure(({ message, isTemporary }) => gameStatus.warn(message, ...(isTemporary ? [retry] : [])));
  gameStatus.during(start(deal)).catch(failed);
}

/**
 * @param {Failure} failure
 * @param {Puzzle} puzzle
 */
function showNoPuzzle({ message, isTemporary, remedies }, puzzle) {
  const rungs = Number(remedies.find(({ option }) => option === "rungs")?.value);
  const saved = findGame(puzzle);
  const controls = [
    ...(isTemporary ? [button("Try again", () => show(game, parseLink().parameters))] : []),
    ...(rungs ? [make("a", { href: puzzleLink({ ...puzzle, rungs }) }, `Use ${rungs} rungs`)] : []),
    ...(saved && !isTemporary ? [button("Start again", () => replaceSaved(saved.puzzle))] : []),
    ...(isTemporary ? [] : [button("Play today’s puzzle", () => startOrWarn(daily()))]),
  ];
  placeholder.warn(message, ...controls);
}

/**
 * For a saved game that the engine will not take up, as when one of its words has left the list.
 * @param {Puzzle} puzzle
 */
function replaceSaved(puzzle) {
  const failed = onFailure(({ message }) => gameStatus.warn(message));
  Round.afresh(game, puzzle, loading.next()).then((round) => display(round, "replace", today()), failed);
}

/**
 * @param {Round} round
 * @param {"push" | "replace"} entry
 * @param {string} day the last on which the game's tab leads back here
 */
function display(round, entry, day) {
  leave();
  shown = { round, screen: null };
  setLink(puzzleLink(round.puzzle), entry);
  savePlace(game.name, puzzleLink(round.puzzle), day);
  drawModes(round.puzzle);
  scrollTo(0, 0);
  draw();
  catchUp();
}

function draw() {
  if (!shown) return;
  const { round } = shown;
  const [stage, ending] = [byId("stage"), byId("ending")];
  if (round.view.status !== "playing") {
    shown.screen = null;
    stage.replaceChildren();
    drawSurroundings();
    const next = () => startOrWarn({ mode: currentMode(), ...wordPreferences(), ...lastSizes.get(game.name) });
    if (!ending.hasChildNodes()) showEnding(round, [button("Next puzzle", next), button("Play again", restart)]);
    return;
  }
  const isNew = !shown.screen;
  shown.screen ??= game.screen((actions) => play(round, round.act(actions)));
  shown.screen.draw(round.view);
  if (isNew) {
    ending.replaceChildren();
    stage.replaceChildren(shown.screen.element);
  }
  drawSurroundings();
  if (isNew) focusEntry();
}

/** On a phone with no keyboard of ours, the system's would cover a puzzle that has not been read yet. */
export function focusEntry() {
  if (wantsKeyboard() || !isTouchScreen()) shown?.screen?.activeEntry().input.focus({ preventScroll: true });
}

function drawSurroundings() {
  if (!game) return;
  const screen = shown?.screen;
  drawToolbar(game, shown?.round.puzzle);
  if (shown) showTomorrow(shown.round);
  byId("actions").hidden = !screen;
  byId("undo").hidden = !screen?.undo;
  byId("keyboard").hidden = !screen || !wantsKeyboard();
  for (const input of byId("stage").querySelectorAll("input")) input.inputMode = wantsKeyboard() ? "none" : "text";
}

/**
 * Waits for an action of a round, and shows what came of it if the round is still on show.
 * @param {Round} round
 * @param {Promise<Outcome>} action
 */
async function play(round, action) {
  const failed = onFailure(({ message, isTemporary }) => {
    if (shown?.round === round) gameStatus.warn(isTemporary ? `${message}. Nothing is lost; try that again` : message);
  });
  const outcome = await gameStatus.during(action).catch(failed);
  if (outcome && shown?.round === round) {
    gameStatus.say();
    draw();
    if (outcome.kind === "refused" && shown.screen) gameStatus.warn(outcome.message);
    savePlace(game.name, puzzleLink(round.puzzle), today());
  }
  return outcome ?? null;
}

/** Shows what was played in another tab. */
function catchUp() {
  drawSurroundings();
  const round = shown?.round;
  if (round?.isStale)
    round.act([]).then(
      draw,
      onFailure(({ message }) => gameStatus.warn(message)),
    );
}

async function giveUp() {
  const screen = shown?.screen;
  if (await confirmed("Give up", "This ends the game, and shows an answer.")) screen?.giveUp();
}

async function restart() {
  const round = shown?.round;
  if (!round?.saved) return gameStatus.say("nothing has been played here yet");
  const kept = round.saved.result ? " Your first result stays in your statistics." : "";
  if (!(await confirmed("Start again", `This clears your words from this puzzle.${kept}`))) return;
  if (!(await play(round, round.restart())) || shown?.round !== round) return;
  // A new screen drops what was typed and not played.
  shown.screen = null;
  draw();
}

async function copyLink() {
  if (await copy(location.href)) gameStatus.say("the link is copied");
}

/**
 * Sends a letter that is typed outside any field to the word in hand.
 * @param {KeyboardEvent} event
 */
function catchTyping({ key, ctrlKey, metaKey, altKey, target }) {
  const isLetter = /^\p{L}$/u.test(key) || key === "Backspace";
  const isElsewhere = target instanceof Element && !target.closest("input, dialog");
  if (isLetter && isElsewhere && !ctrlKey && !metaKey && !altKey) shown?.screen?.activeEntry().focus();
}
