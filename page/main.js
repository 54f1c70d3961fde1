// Starting the page, and choosing the view for its address.

import { setUpBackup } from "./dialogs/backup.js";
import { parts, t, useCatalog } from "./text/catalog.js";
import { closeDialogs, dialog, openDialog } from "./widgets/modal.js";
import { button, byId, isTouchScreen, make, onClick } from "./widgets/dom.js";
import { ask, onFailure } from "./state/engine.js";
import { GAMES } from "./games/index.js";
import { migrate } from "./state/migration.js";
import { parseLink } from "./state/links.js";
import { openList } from "./state/lists.js";
import * as play from "./play/view.js";
import { followTheme, openSettings } from "./dialogs/settings.js";
import * as solver from "./solver/view.js";
import { openStatistics } from "./dialogs/statistics.js";
import { Status } from "./widgets/status.js";
import { recall, remember } from "./state/store.js";
import { about, describeMove, hasTab, learnAbout, tabs } from "./text/letters.js";

const starting = new Status(byId("starting"));

function showView(isPageLoad = false) {
  const { view, parameters } = parseLink();
  const shown = hasTab(view) ? view : tabs()[0];
  const game = GAMES.find(({ name }) => name === shown);
  for (const tab of byId("tabs").querySelectorAll("a")) {
    if (parseLink(tab.hash).view === shown) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  document.title = t("page-title", { view: t(game ? `game-${game.name}` : "solver") });
  byId("game").hidden = !game;
  byId("solver").hidden = Boolean(game);
  closeDialogs();
  if (game) {
    solver.leave();
    play.show(game, game.name === view ? parameters : new URLSearchParams(), isPageLoad);
  } else {
    play.leave();
    solver.show(parameters);
  }
}

/** Shows the elements whose `data-needs` names something that is so. */
function showWhatApplies() {
  /** @type {Record<string, boolean>} */
  const facts = { catalog: true, english: about.english, touch: isTouchScreen() };
  facts["built-in-clues"] = /^en\b/.test(about.language ?? "");
  for (const game of GAMES) facts[game.name] = game.isOffered();
  for (const element of document.querySelectorAll("[data-needs]")) {
    element.toggleAttribute("hidden", !facts[element.getAttribute("data-needs") ?? ""]);
  }
}

function setUp() {
  showWhatApplies();
  const links = Array.from(byId("tabs").querySelectorAll("a"));
  byId("tabs").replaceChildren(...tabs().flatMap((name) => links.filter(({ hash }) => parseLink(hash).view === name)));
  byId("help-rule").textContent = t("help-rule", { rule: describeMove(about.rule) });
  const keys = { enter: make("kbd", {}, t("key-enter")), plus: make("b", {}, "+"), hint: make("b", {}, t("hint")) };
  byId("help-typing").replaceChildren(...parts("help-typing", keys));
  onClick("open-help", () => openDialog("help"));
  onClick("open-statistics", openStatistics);
  onClick("open-settings", openSettings);
  for (const id of ["help", "new", "confirm"]) dialog(id).addEventListener("close", play.focusEntry);
  // The tab of the current view would only add a second history entry for it.
  byId("tabs").addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.hasAttribute("aria-current")) event.preventDefault();
  });
  setUpBackup();
  play.setUp();
  solver.setUp();
  addEventListener("hashchange", () => showView());
}

async function start() {
  starting.say();
  learnAbout(await starting.during(ask("about", {})));
  useCatalog(about.catalog);
  await starting.during(migrate(openList()));
  starting.element.remove();
  setUp();
  showView(true);
  if (!recall("has-seen-help") && !byId("game").hidden && about.sizes.length) {
    remember("has-seen-help", true);
    openDialog("help");
  }
}

function startOrWarn() {
  start().catch(onFailure(({ message }) => starting.warn(message, button(t("try-again"), startOrWarn))));
}

followTheme();
if (byId("unsupported").hidden) startOrWarn();
