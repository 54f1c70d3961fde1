// The dialog of streaks and scores, which are worked out from the saved games.

import { store } from "../browser.js";
import { offeredGames, titleOf } from "../games/offered.js";
import { context } from "../site.js";
import { formatNumber, t } from "../text/catalog.js";
import { byId, figureList, make } from "../widgets/dom.js";
import { dialog, openDialog } from "../widgets/modal.js";
import { backupStatus } from "./backup.js";

/** @import { Game } from "../games/interface.js" */

/** @type {(game: Game) => {current: number, best: number}} */
let streaksOf;

/** @param {typeof streaksOf} streaks */
export function openStatistics(streaks) {
  streaksOf = streaks;
  draw();
  backupStatus.say();
  openDialog("statistics");
}

function draw() {
  byId("statistics-games").replaceChildren(...offeredGames().map(section));
}

/** @param {Game} game */
function section(game) {
  const results = context.saves.all(game.name).flatMap(({ result }) => result ?? []);
  const { current, best } = streaksOf(game);
  const [title, bars] = [titleOf(game), game.bars()];
  const solved = results.filter((result) => result.solved).length;
  const figures = {
    "statistics-played": results.length,
    "statistics-solved": solved,
    "statistics-streak": current,
    "statistics-best-streak": best,
  };
  const counts = bars.map((_, bar) => results.filter((result) => result.bar === bar).length);
  const rows = bars.map((label, bar) => {
    const length = make("span", { class: counts[bar] ? "bar" : "bar none" }, formatNumber(counts[bar]));
    length.style.setProperty("--share", String(counts[bar] / Math.max(1, ...counts)));
    return make("tr", {}, make("th", { scope: "row" }, label), make("td", {}, length));
  });
  return make(
    "section",
    { "aria-label": t("statistics-of", { game: title }) },
    make("h3", {}, title),
    figureList(figures),
    ...(game.figures ? [figureList(game.figures(results))] : []),
    ...(results.length
      ? [make("table", { class: "chart", "aria-label": t("scores-of", { game: title }) }, ...rows)]
      : []),
  );
}

store.onChange(() => dialog("statistics").open && draw());
