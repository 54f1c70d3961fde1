// Word golf.

import { button, byId, counted, field, make, onSubmit } from "./dom.js";
import { recall, remember, setLink } from "./memory.js";
import { post } from "./server.js";
import { Status, appendPicture, editableWord, finishedLadder, fixedWord, neighborsButton } from "./widgets.js";

/** @import { About, Rung } from "./server.js" */
/** @typedef {{mode: string, from: string, to: string, date?: string}} Hole */
/** @typedef {Hole & {history: string[]}} Round */
/**
 * @typedef {object} View
 * @property {string} rule
 * @property {string} move
 * @property {string | null} length
 * @property {number} par
 * @property {Rung[]} ladder
 * @property {Rung} target
 * @property {string[]} moves
 * @property {string | null} hint
 * @property {number} hints
 * @property {string | null} score
 * @property {string | null} share
 * @property {Rung[] | null} best once the round is over
 */

const ROUNDS_KEPT = 20;

const form = byId("golf-start");
const status = new Status("golf-status");

/** @type {Round} */
let round;

/** @param {About} about */
export function setUp(about) {
  const mode = field(form, "mode");
  mode.append(...about.modes.map((name) => make("option", {}, name)));
  mode.addEventListener("change", () => status.attempt(() => start(round?.date && today())));
  byId("golf-daily").addEventListener("click", () => status.attempt(() => start(today())));
  byId("golf-new").addEventListener("click", () => status.attempt(() => start()));
  const typed = (/** @type {string} */ name) => field(form, name).value.trim();
  onSubmit(form, () => status.attempt(() => open({ mode: mode.value, from: typed("from"), to: typed("to") })));
  for (const command of ["hint", "undo", "giveup"]) byId(`golf-${command}`).addEventListener("click", () => play(`/${command}`));
  byId("golf-link").addEventListener("click", () => status.copy(location.href));
}

/** @param {URLSearchParams} link */
export function show(link) {
  return status.attempt(async () => {
    const [from, to, latest] = [link.get("from"), link.get("to"), savedRounds().at(-1)];
    if (from && to) return open({ mode: link.get("mode") ?? "classic", from, to, date: link.get("date") ?? undefined });
    // A new day brings a new puzzle, and a saved round may be from a server with other words.
    return latest && recall("golf-day") === today() ? open(latest).catch(() => start(today())) : start(today());
  });
}

function today() {
  return new Date().toISOString().slice(0, 10);
}

/** @returns {Round[]} */
function savedRounds() {
  return recall("golf") ?? [];
}

/**
 * @param {Hole} one
 * @param {Hole} other
 */
function isSameHole(one, other) {
  return one.mode === other.mode && one.from === other.from && one.to === other.to;
}

/** @param {string} [date] */
async function start(date) {
  const mode = field(form, "mode").value;
  await open({ mode, date, ...(await post("page/golf/new", { mode, date })) });
}

/** @param {Hole} hole */
function open(hole) {
  return advance({ ...hole, history: savedRounds().find((saved) => isSameHole(saved, hole))?.history ?? [] });
}

/** @param {string} entry a word or a command */
function play(entry) {
  if (entry) status.attempt(() => advance({ ...round, history: [...round.history, entry] }));
}

/**
 * Shows a round, and keeps it, if the server accepts it.
 * @param {Round} next
 */
async function advance(next) {
  /** @type {View} */
  const view = await post("page/golf", next);
  round = next;
  remember("golf", [...savedRounds().filter((saved) => !isSameHole(saved, round)), round].slice(-ROUNDS_KEPT));
  remember("golf-day", today());
  const { mode, from, to, date } = round;
  setLink("golf", { mode, from, to, ...(date ? { date } : {}) });
  field(form, "mode").value = mode;
  draw(view);
  if (view.best) await finish(view, view.best);
}

/** @param {View} view */
function draw(view) {
  const { ladder, target, best } = view;
  const here = ladder[ladder.length - 1];
  const letters = view.length ? `, in words of ${view.length} letters` : "";
  const daily = round.date ? `The puzzle of ${round.date}. ` : "";
  byId("golf-goal").replaceChildren(`${daily}Turn `, make("b", {}, ladder[0].word), " into ", make("b", {}, target.word), `: ${view.move}${letters}.`);
  const card = Object.entries({ Par: view.par, Strokes: ladder.length - 1, Hints: view.hints });
  byId("golf-card").replaceChildren(...card.map(([name, number]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(number)))));

  const rungs = ladder.map((rung, place) => make("li", { class: "rung" }, fixedWord(rung, place === 0 || rung.word === target.word ? "end" : "")));
  if (!best) {
    rungs.at(-1)?.append(neighborsButton(here.word, async () => view.moves, play, status));
    const options = { label: `Stroke ${ladder.length}`, width: here.tiles.length, enter: play };
    rungs.push(make("li", { class: "rung" }, editableWord({ word: "", tiles: [] }, options)));
  }
  if (!view.score) rungs.push(make("li", { class: "rung" }, fixedWord(target, "end")));
  const list = byId("golf-ladder");
  list.replaceChildren(...rungs);
  list.classList.toggle("solved", Boolean(view.score));
  list.querySelector("input")?.focus();
  byId("golf-actions").hidden = Boolean(best);
  byId("golf-ending").replaceChildren();
  status.say(view.hint ? `Hint: try ${view.hint}.` : "");
}

/**
 * @param {View} view
 * @param {Rung[]} best
 */
async function finish({ score, share, par, ladder, rule, length }, best) {
  const ending = byId("golf-ending");
  status.say(score ? `${score}: ${counted(ladder.length - 1, "stroke")} on a par ${par}.` : "You gave up. The answer is below.");
  const again = button("New round", () => status.attempt(() => start()));
  const sharing = share ? [button("Share", () => status.copy(`${share}\n${location.href}`), { class: "primary" })] : [];
  ending.append(make("h2", {}, score ?? "A best ladder"), ...(share ? [make("p", {}, share)] : []), make("div", { class: "actions" }, ...sharing, again));
  if (!score) ending.append(finishedLadder(best, "A best ladder"));
  (sharing[0] ?? again).focus({ preventScroll: true });
  await appendPicture(ending, { from: round.from, to: round.to, rule, ...(length ? { length } : {}) });
}
