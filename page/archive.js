// The dialog of past puzzles: a calendar of dailies, and the games that were left unfinished.

import { addDays, dayOf, formatDay, today } from "./days.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, make, onClick } from "./dom.js";
import { puzzleLink } from "./links.js";
import { savedDailies, savedGames } from "./saves.js";
import { wordElement } from "./wordlist.js";

/** @import { Puzzle } from "./links.js" */
/** @import { SavedGame } from "./saves.js" */

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MOST_UNFINISHED = 30;

/** @type {Puzzle} the daily that the calendar is of, without its date */
let series;
/** The first day of the month on show. */
let month = "";

/** @param {Puzzle} daily */
export function openArchive(daily) {
  series = daily;
  showMonth(today(), 0);
  const unfinished = savedGames(daily.game).filter(({ status }) => status === "playing");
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
  const firstOf = (/** @type {number} */ months) => dayOf(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months));
  const [first, next] = [firstOf(later), firstOf(later + 1)];
  if (first > today()) return;
  month = first;

  const played = savedDailies(series);
  const blanks = (new Date(first).getUTCDay() + WEEKDAYS.length - 1) % WEEKDAYS.length;
  const cells = [...WEEKDAYS, ...Array(blanks).fill("")].map((name) => make("span", { "aria-hidden": "true" }, name));
  for (let date = first; date < next; date = addDays(date, 1)) {
    cells.push(
      dayCell(
        date,
        played.find(({ puzzle }) => puzzle.date === date),
      ),
    );
  }
  byId("calendar").replaceChildren(...cells);
  byId("calendar-month").textContent = formatDay(first, { month: "long", year: "numeric" });
  byId("calendar-later").ariaDisabled = String(next > today());
}

/**
 * @param {string} date
 * @param {SavedGame} [saved]
 */
function dayCell(date, saved) {
  const number = formatDay(date, { day: "numeric" });
  if (date > today()) return make("span", {}, number);
  const state = !saved ? "" : !saved.result ? "begun" : saved.result.solved ? "solved" : "given up";
  const label = [formatDay(date), state].filter(Boolean).join(", ");
  const href = puzzleLink(saved?.puzzle ?? { ...series, date });
  const link = make("a", { href, "aria-label": label, "data-state": state }, number);
  if (date === today()) link.ariaCurrent = "date";
  return link;
}

/** @param {SavedGame} saved */
function unfinishedItem({ puzzle, touched }) {
  const details = [puzzle.mode, formatDay(dayOf(touched), { day: "numeric", month: "short" })].filter(Boolean);
  const ends = make("span", {}, wordElement(puzzle.from ?? ""), " to ", wordElement(puzzle.to ?? ""));
  return make("li", {}, make("a", { href: puzzleLink(puzzle) }, ends, " ", make("small", {}, details.join(", "))));
}

onClick("calendar-earlier", () => showMonth(month, -1));
onClick("calendar-later", () => showMonth(month, +1));
// A link to the puzzle on show changes no address, and so would leave the dialog open.
byId("archive").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) closeDialogs();
});
