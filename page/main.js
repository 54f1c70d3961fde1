// The theme, and which view is on show.

import * as ladder from "./board.js";
import { byId } from "./dom.js";
import * as golf from "./golf.js";
import { currentLink, recall, remember } from "./memory.js";
import { get } from "./server.js";
import * as solver from "./solver.js";

const views = new Map(Object.entries({ ladder, golf, solver }));

/** @param {string} theme */
function applyTheme(theme) {
  document.documentElement.dataset.theme = theme;
  byId("theme").ariaPressed = String(theme === "dark");
}

function showView() {
  const { view, parameters } = currentLink();
  const shown = views.has(view) ? view : "ladder";
  for (const name of views.keys()) {
    byId(name).hidden = name !== shown;
    const tab = document.querySelector(`nav a[href="#${name}"]`);
    if (tab) tab.ariaCurrent = name === shown ? "page" : null;
  }
  views.get(shown)?.show(parameters);
}

applyTheme(recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
byId("theme").addEventListener("click", () => {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  applyTheme(theme);
  remember("theme", theme);
});

const about = await get("page/about");
for (const view of views.values()) view.setUp(about);
addEventListener("hashchange", showView);
showView();
