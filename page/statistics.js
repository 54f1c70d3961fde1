// Streaks and the chart of scores, worked out from the saved games.

import { addDays, today } from "./days.js";
import { openDialog } from "./dialogs.js";
import { byId, figureList, make } from "./dom.js";
import { savedGames } from "./saves.js";

/** @import { Game } from "./games.js" */

/**
 * Runs of days whose daily puzzle was begun on the day and solved. Today's may be still to come.
 * @param {Game} game
 */
export function streaks(game) {
  const onTime = savedGames(game.name).filter(
    ({ puzzle, started, result }) => result?.solved && started === puzzle.date,
  );
  /** @type {Map<string, number>} the length of the run that ends on each day */
  const runs = new Map();
  for (const day of onTime.map(({ started }) => started).sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return { current: runs.get(today()) ?? runs.get(addDays(today(), -1)) ?? 0, best: Math.max(0, ...runs.values()) };
}

/** @param {Game[]} games */
export function openStatistics(games) {
  byId("statistics-games").replaceChildren(...games.map(section));
  openDialog("statistics");
}

/** @param {Game} game */
function section(game) {
  const results = savedGames(game.name).flatMap(({ result }) => result ?? []);
  const { current, best } = streaks(game);
  const solved = results.filter((result) => result.solved).length;
  const figures = { Played: results.length, Solved: solved, Streak: current, "Best streak": best };
  const counts = game.bars.map((_, bar) => results.filter((result) => result.bar === bar).length);
  const rows = game.bars.map((label, bar) => {
    const length = make("span", { class: counts[bar] ? "bar" : "bar none" }, String(counts[bar]));
    length.style.setProperty("--share", String(counts[bar] / Math.max(1, ...counts)));
    return make("tr", {}, make("th", { scope: "row" }, label), make("td", {}, length));
  });
  return make(
    "section",
    { "aria-label": `${game.title} statistics` },
    make("h3", {}, game.title),
    figureList(figures),
    ...(results.length ? [make("table", { class: "chart", "aria-label": `${game.title} scores` }, ...rows)] : []),
  );
}
