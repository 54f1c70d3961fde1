// The dialog of past puzzles: a calendar of dailies, and the games that were left unfinished.

import { clock, today } from "../browser.js";
import { seriesOf, titleOf } from "../games/offered.js";
import { context } from "../site.js";
import { addDays, dayOf, dayOn } from "../state/days.js";
import { puzzleLink } from "../state/links.js";
import { t } from "../text/catalog.js";
import { byId, make, onClick } from "../widgets/dom.js";
import { closeDialogs, openDialog } from "../widgets/modal.js";

/** @import { Game, Puzzle } from "../games/interface.js" */
/** @import { SavedGame } from "../state/saves.js" */

const DAYS_IN_A_WEEK = 7;
const MOST_UNFINISHED = 30;

/** @type {Game} */
let game;
/** @type {Puzzle} the daily that the calendar is of, without its date */
let series;
/** The first day of the month that is shown. */
let month = "";

/**
 * @param {Game} ofGame
 * @param {Puzzle} daily
 */
export function openArchive(ofGame, daily) {
  [game, series] = [ofGame, daily];
  byId("archive-series").textContent = [titleOf(game), ...seriesOf(game, daily)].join(t("separator"));
  showMonth(today(), 0);
  const unfinished = context.saves.all(game.name).filter(({ status }) => status === "playing");
  byId("unfinished-list").replaceChildren(...unfinished.slice(0, MOST_UNFINISHED).map(unfinishedItem));
  byId("unfinished").hidden = unfinished.length === 0;
  openDialog("archive");
}

/**
 * @param {string} day
 * @param {number} later months after that day's
 */
function showMonth(day, later) {
  const date = new Date(day);
  const firstOf = (/** @type {number} */ months) =>
    dayOf({ time: Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months), offset: 0 });
  const [first, next] = [firstOf(later), firstOf(later + 1)];
  if (first > today()) return;
  month = first;

  const blanks = (new Date(first).getUTCDay() + DAYS_IN_A_WEEK - Number(t("first-weekday"))) % DAYS_IN_A_WEEK;
  const weekday = (/** @type {number} */ column) =>
    t("calendar-weekday", { date: new Date(addDays(first, column - blanks)) });
  const headings = Array.from({ length: DAYS_IN_A_WEEK + blanks }, (_, column) =>
    column < DAYS_IN_A_WEEK ? weekday(column) : "",
  );
  /** @type {HTMLElement[]} */
  const cells = headings.map((name) => make("span", { "aria-hidden": "true" }, name));
  for (let date = first; date < next; date = addDays(date, 1)) cells.push(dayCell(date));
  byId("calendar").replaceChildren(...cells);
  byId("calendar-month").textContent = t("calendar-month", { date: new Date(first) });
  byId("calendar-later").setAttribute("aria-disabled", String(next > today()));
}

/** @param {string} day */
function dayCell(day) {
  const [date, saved] = [new Date(day), context.saves.load({ ...series, date: day })];
  const number = t("calendar-number", { date });
  if (day > today() && !saved) return make("span", {}, number);
  const state = !saved ? "" : !saved.result ? "begun" : saved.result.solved ? "solved" : "given-up";
  const label = state ? t("calendar-played-day", { date, state: t(`day-${state}`) }) : t("calendar-day", { date });
  const href = puzzleLink(game, saved?.puzzle ?? { ...series, date: day });
  const link = make("a", { href, "aria-label": label, "data-state": state }, number);
  if (day === today()) link.setAttribute("aria-current", "date");
  return link;
}

/** @param {SavedGame} saved */
function unfinishedItem({ puzzle, touched }) {
  const date = new Date(puzzle.date ?? dayOn(clock, touched));
  const details = [...seriesOf(game, puzzle), t("unfinished-date", { date })].join(t("separator"));
  const label = make("span", {}, ...game.labelOf(puzzle));
  return make("li", {}, make("a", { href: puzzleLink(game, puzzle) }, label, " ", make("small", {}, details)));
}

onClick("calendar-earlier", () => showMonth(month, -1));
onClick("calendar-later", () => showMonth(month, +1));
// A link to the puzzle on the screen changes no address, and so would leave the dialog open.
byId("archive").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) closeDialogs();
});
