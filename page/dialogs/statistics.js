// The dialog of streaks and scores, which are worked out from the saved games.

import { backupStatus } from "./backup.js";
import { formatNumber, t } from "../text/catalog.js";
import { dialog, openDialog } from "../widgets/modal.js";
import { byId, figureList, make } from "../widgets/dom.js";
import { GAMES } from "../games/index.js";
import { savedGames } from "../state/saves.js";
import { onStorageChange } from "../state/store.js";
import { streaks } from "../state/streaks.js";

/** @import { Game } from "../games/index.js" */

export function openStatistics() {
  draw();
  backupStatus.say();
  openDialog("statistics");
}

function draw() {
  byId("statistics-games").replaceChildren(...GAMES.filter((game) => game.isOffered()).map(section));
}

/** @param {Game} game */
function section(game) {
  const results = savedGames(game.name).flatMap(({ result }) => result ?? []);
  const { current, best } = streaks(game.name);
  const [title, bars] = [t(`game-${game.name}`), game.bars()];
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
    ...(results.length
      ? [make("table", { class: "chart", "aria-label": t("scores-of", { game: title }) }, ...rows)]
      : []),
  );
}

onStorageChange(() => dialog("statistics").open && draw());
