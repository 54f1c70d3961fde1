// Starting the page, and choosing the view for its address.

import { ask, clock, store } from "./browser.js";
import { setUpBackup } from "./dialogs/backup.js";
import { setUpHelp } from "./dialogs/help.js";
import { openSettings, setUpSettings } from "./dialogs/settings.js";
import { openStatistics } from "./dialogs/statistics.js";
import { isEmbedded } from "./embed/address.js";
import { loadEmbeddedStyles, setUpEmbedded, showInstructions } from "./embed/layout.js";
import { offeredGames, titleOf } from "./games/offered.js";
import { GAMES } from "./games/table.js";
import * as play from "./play/view.js";
import { followColours } from "./preferences.js";
import { about, useContext } from "./site.js";
import * as solver from "./solver/view.js";
import { openContext } from "./state/context.js";
import { onFailure } from "./state/engine.js";
import { parseLink } from "./state/links.js";
import { t, useCatalog } from "./text/catalog.js";
import { engineText } from "./text/messages.js";
import { button, byId, isTouchScreen, make, onClick } from "./widgets/dom.js";
import { closeDialogs, dialog, openDialog } from "./widgets/modal.js";
import { Status } from "./widgets/status.js";

const starting = new Status(byId("starting"));
const embeddedStyles = isEmbedded && loadEmbeddedStyles();

/** The site's tabs in order, without any game that its words do not suit. The Solver is not for embedding. */
function tabs() {
  const hasSolver = !isEmbedded || offeredGames().length === 0;
  return about.tabs.flatMap((name) => {
    const game = offeredGames().find((game) => game.name === name);
    return game || (hasSolver && name === solver.NAME) ? [{ name, game, title: game ? titleOf(game) : t("solver") }] : [];
  });
}

function showView(isPageLoad = false) {
  const { view, parameters } = parseLink(location.hash);
  const { name, game, title } = tabs().find(({ name }) => name === view) ?? tabs()[0];
  for (const tab of byId("tabs").querySelectorAll("a")) {
    if (parseLink(tab.hash).view === name) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  document.title = t("page-title", { view: title });
  byId("game").hidden = !game;
  byId("solver").hidden = Boolean(game);
  closeDialogs();
  if (game) {
    solver.leave();
    if (isEmbedded) showInstructions(game);
    play.show(game, name === view ? parameters : new URLSearchParams(), isPageLoad);
  } else {
    play.leave();
    solver.show(parameters);
  }
}

/** Shows the elements whose `data-needs` names something that is so. */
function showWhatApplies() {
  /** @type {Record<string, boolean>} */
  const facts = { catalog: true, embedded: isEmbedded, english: about.english, touch: isTouchScreen() };
  facts["built-in-clues"] = about.has_built_in_clues;
  for (const element of document.querySelectorAll("[data-needs]")) {
    element.toggleAttribute("hidden", !facts[element.getAttribute("data-needs") ?? ""]);
  }
}

function setUp() {
  showWhatApplies();
  byId("tabs").append(...tabs().map(({ name, title }) => make("a", { href: `#${name}` }, title)));
  onClick("open-help", () => openDialog("help"));
  onClick("open-statistics", () => openStatistics(play.streaksOf));
  onClick("open-settings", openSettings);
  for (const id of ["help", "new", "confirm"]) dialog(id).addEventListener("close", play.focusEntry);
  // The tab of the current view would only add a second history entry for it.
  byId("tabs").addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.hasAttribute("aria-current")) event.preventDefault();
  });
  if (isEmbedded) setUpEmbedded();
  setUpHelp();
  setUpSettings();
  setUpBackup();
  play.setUp();
  solver.setUp();
  addEventListener("hashchange", () => showView());
}

async function start() {
  starting.say();
  const about = await starting.during(ask("about", {}));
  useCatalog(about.catalog);
  useContext(await starting.during(openContext({ store, clock, ask, about, games: GAMES, path: location.pathname })));
  await embeddedStyles;
  starting.element.remove();
  setUp();
  showView(true);
  if (!isEmbedded && !store.get("has-seen-help") && !byId("game").hidden && about.sizes.length) {
    store.set("has-seen-help", true);
    openDialog("help");
  }
}

function startOrWarn() {
  start().catch(onFailure((failure) => starting.warn(engineText(failure), button(t("try-again"), startOrWarn))));
}

followColours();
for (const { styles } of GAMES) if (styles) document.head.append(make("link", { rel: "stylesheet", href: styles.href }));
if (byId("unsupported").hidden) startOrWarn();
