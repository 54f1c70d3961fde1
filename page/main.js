// Starting the page, and choosing the view for its address.

import { closeDialogs, dialog, openDialog } from "./dialogs.js";
import { button, byId, onClick } from "./dom.js";
import { ask, onFailure } from "./engine.js";
import { GAMES } from "./games.js";
import { parseLink } from "./links.js";
import * as play from "./play.js";
import { applyTheme, openSettings } from "./settings.js";
import * as solver from "./solver.js";
import { openStatistics } from "./statistics.js";
import { Status } from "./status.js";
import { recall, remember } from "./storage.js";
import { about, describeMove, learnAbout } from "./wordlist.js";

const starting = new Status(byId("starting"));

/** Only built-in English has clues. */
function games() {
  return GAMES.filter(({ name }) => name !== "clues" || about.english);
}

function showView() {
  const { view, parameters } = parseLink();
  const game = view === "solver" ? undefined : (games().find(({ name }) => name === view) ?? games()[0]);
  for (const tab of byId("tabs").querySelectorAll("a")) {
    tab.ariaCurrent = tab.hash === `#${game?.name ?? "solver"}` ? "page" : null;
  }
  document.title = `${game?.title ?? "Solver"} · Changeling`;
  byId("game").hidden = !game;
  byId("solver").hidden = Boolean(game);
  closeDialogs();
  if (game) {
    solver.leave();
    play.show(game, game.name === view ? parameters : new URLSearchParams());
  } else {
    play.leave();
    solver.show(parameters);
  }
}

function setUp() {
  for (const element of document.querySelectorAll("[data-english]")) element.toggleAttribute("hidden", !about.english);
  byId("help-move").textContent = describeMove(about.rule);
  byId("tools").hidden = false;
  onClick("open-help", () => openDialog("help"));
  onClick("open-statistics", () => openStatistics(games()));
  onClick("open-settings", () => openSettings().then(play.followPreferences));
  for (const id of ["help", "new"]) dialog(id).addEventListener("close", play.focusEntry);
  // The tab of the view on show would only add a second history entry for it.
  byId("tabs").addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.ariaCurrent) event.preventDefault();
  });
  play.setUp();
  solver.setUp();
  addEventListener("hashchange", showView);
}

async function start() {
  starting.say();
  learnAbout(await starting.during(ask("about", {})));
  starting.element.remove();
  setUp();
  showView();
  if (!recall("has-seen-help") && !byId("game").hidden && about.sizes.length) {
    remember("has-seen-help", true);
    openDialog("help");
  }
}

function startOrWarn() {
  start().catch(onFailure(({ message }) => starting.warn(message, button("Try again", startOrWarn))));
}

applyTheme();
startOrWarn();
