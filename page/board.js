// The ladder game.

import { button, byId, counted, field, make, onSubmit } from "./dom.js";
import { recall, remember, setLink } from "./memory.js";
import { post } from "./server.js";
import { Status, appendPicture, editableWord, fixedWord, neighborsButton } from "./widgets.js";

/** @import { About, Rung } from "./server.js" */
/** @typedef {{rungs: string[], everyday: boolean}} Board */
/** @typedef {Rung & {open: boolean, broken: boolean}} Row */
/** @typedef {{board: Board, rows: Row[], solved: boolean, neighbors: string[] | null, hinted: number | null}} View */

const form = byId("board-start");
const list = byId("board");
const status = new Status("board-status");

/** @type {About} */
let about;
/** @type {{board: Board, hints: number, revealed: boolean}} */
let game;
/** The end words offered so far for the typed top word. */
let offered = { top: "", ends: /** @type {string[]} */ ([]) };

/** @param {About} server */
export function setUp(server) {
  about = server;
  const startRandom = () => status.attempt(() => start("", ""));
  byId("board-new").addEventListener("click", startRandom);
  field(form, "letters").addEventListener("change", startRandom);
  field(form, "rungs").addEventListener("change", () => status.attempt(() => start(...typedEnds())));
  onSubmit(form, () => status.attempt(() => start(...typedEnds())));
  byId("board-hint").addEventListener("click", () => status.attempt(hint));
  byId("board-solution").addEventListener("click", () => status.attempt(reveal));
  byId("board-link").addEventListener("click", () => status.copy(location.href));
  list.addEventListener("keydown", moveFocus);
}

/** @param {URLSearchParams} link */
export function show(link) {
  return status.attempt(async () => {
    const [top, bottom, saved] = [link.get("top"), link.get("bottom"), recall("ladder")];
    if (top && bottom && !(saved?.board?.rungs?.[0] === top && saved.board.rungs.at(-1) === bottom)) {
      const between = Array(Math.max(1, Math.min(10, Math.trunc(Number(link.get("rungs"))) - 2 || 1))).fill("");
      return open({ board: { rungs: [top, ...between, bottom], everyday: link.has("everyday") }, hints: 0, revealed: false });
    }
    // A saved game may be from a server with other words.
    return saved ? open(saved).catch(() => start("", "")) : start("", "");
  });
}

/** @returns {[string, string]} */
function typedEnds() {
  const top = form.querySelector("details")?.open ? field(form, "top").value.trim() : "";
  return [top, top && field(form, "bottom").value.trim()];
}

/**
 * @param {string} top
 * @param {string} bottom
 */
async function start(top, bottom) {
  if (offered.top !== top) offered = { top, ends: [] };
  const [letters, rungs] = ["letters", "rungs"].map((name) => Number(field(form, name).value));
  /** @type {Board} */
  const board = await post("page/board/new", { letters, rungs, top, bottom, seen: offered.ends.slice(-30) });
  offered.ends.push(board.rungs.at(-1) ?? "");
  // Enter in the top field asks for another end word, so the focus stays there.
  await open({ board, hints: 0, revealed: false }, !top || Boolean(bottom));
  if (board.rungs.length !== rungs) status.say(`These words need only ${board.rungs.length} rungs.`);
}

/** @param {typeof game} opened */
async function open(opened, takesFocus = true) {
  /** @type {View} */
  const view = await post("page/board", { board: opened.board, action: { kind: "look" } });
  game = opened;
  const letters = view.rows[0].tiles.length;
  if (letters >= 3 && letters <= 5) field(form, "letters").value = String(letters);
  if (!typedEnds()[1]) field(form, "rungs").value = String(Math.max(3, view.rows.length));
  await draw(view, takesFocus ? view.board.rungs.indexOf("") : -1);
}

/**
 * @param {object} action
 * @returns {Promise<View>}
 */
function act(action) {
  return post("page/board", { board: game.board, action });
}

/**
 * @param {number} rung
 * @param {string} word
 */
async function place(rung, word) {
  const view = await act({ kind: "place", rung, word });
  const { rungs } = view.board;
  await draw(view, word ? ([rung + 1, rung - 1].find((next) => rungs[next] === "") ?? rung) : rung);
}

async function hint() {
  const view = await act({ kind: "hint" });
  game.hints += 1;
  await draw(view, (view.hinted ?? 0) + 1);
  if (view.hinted && !view.solved) status.say(`Hint: rung ${view.hinted + 1} can be ${view.board.rungs[view.hinted]}.`);
}

async function reveal() {
  const view = await act({ kind: "solution" });
  game.revealed = true;
  await draw(view, -1);
}

/**
 * @param {View} view
 * @param {number} focus the rung to type on next, or -1
 */
async function draw({ board, rows, solved }, focus) {
  game.board = board;
  remember("ladder", game);
  const [top, bottom] = [board.rungs[0], board.rungs[rows.length - 1]];
  setLink("ladder", { top, bottom, rungs: String(rows.length), ...(board.everyday ? { everyday: "true" } : {}) });
  const limit = board.everyday ? " This size is played with everyday words only." : "";
  byId("board-goal").replaceChildren("Climb from ", make("b", {}, top), " to ", make("b", {}, bottom), `: ${about.move}.${limit}`);
  list.replaceChildren(...rows.map((_, rung) => rungElement(rows, rung, solved)));
  list.classList.toggle("solved", solved && !game.revealed);
  byId("board-actions").hidden = solved;
  byId("board-ending").replaceChildren();
  if (solved) return finish(top, bottom);

  const broken = rows.findIndex((row) => row.broken);
  status.say(broken < 0 ? "" : `"${rows[broken - 1].word}" and "${rows[broken].word}" do not join yet.`, broken >= 0);
  list.children[focus]?.querySelector("input")?.focus();
}

/**
 * @param {Row[]} rows
 * @param {number} rung
 * @param {boolean} solved
 */
function rungElement(rows, rung, solved) {
  const [row, width, last] = [rows[rung], rows[0].tiles.length, rows.length - 1];
  const kind = rung === 0 || rung === last ? "end" : row.word ? "" : "closed";
  const enter = (/** @type {string} */ word) => status.attempt(() => place(rung, word));
  const shownWidth = row.word ? 0 : width;
  const word = row.open && !solved ? editableWord(row, { label: `Rung ${rung + 1}`, width: shownWidth || row.tiles.length, enter }) : fixedWord(row, kind, shownWidth);
  const element = make("li", { class: row.broken ? "rung broken" : "rung" }, word);
  if (row.word && !solved) {
    const sides = [rung + 1, rung - 1].filter((side) => side > 0 && side < last);
    const target = sides.find((side) => !rows[side].word) ?? sides[0] ?? rung;
    const find = async () => (await act({ kind: "neighbors", rung })).neighbors ?? [];
    element.append(neighborsButton(row.word, find, (chosen) => status.attempt(() => place(target, chosen)), status));
  }
  return element;
}

/**
 * @param {string} from
 * @param {string} to
 */
async function finish(from, to) {
  const ending = byId("board-ending");
  const hints = game.hints ? `, with ${counted(game.hints, "hint")}` : "";
  const steps = counted(game.board.rungs.length - 1, "step");
  status.say(game.revealed ? `A solution: ${game.board.rungs.join(", ")}.` : `Solved in ${steps}${hints}.`);
  const again = button("Next puzzle", () => status.attempt(() => start("", "")), { class: "primary" });
  const actions = make("div", { class: "actions" }, again, button("Copy link", () => status.copy(location.href)));
  ending.append(make("h2", {}, game.revealed ? "Every way up" : "You made it!"), actions);
  again.focus({ preventScroll: true });
  await appendPicture(ending, { from, to, ...(game.board.everyday ? { vocabulary: "common" } : {}) });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const inputs = [...list.querySelectorAll("input")];
  const current = inputs.findIndex((input) => input === event.target);
  if (!step || current < 0) return;
  event.preventDefault();
  inputs[current + step]?.focus();
}
