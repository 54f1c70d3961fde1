// What an embedded page has in place of the site's name and tabs.

import { t } from "../text/catalog.js";
import { byId, make } from "../widgets/dom.js";
import { showToCopy } from "../widgets/modal.js";
import { siteAddress } from "./address.js";

/** @import { Game } from "../games/interface.js" */

/** Resolves once the styles apply, or have failed to load. */
export function loadEmbeddedStyles() {
  const link = make("link", { rel: "stylesheet", href: new URL("embed.css", import.meta.url).href });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

export function setUpEmbedded() {
  document.querySelector("h1 span")?.replaceWith(make("a", { href: siteAddress(), target: "_blank" }, t("embed-more")));
  document.querySelector("footer a")?.setAttribute("target", "_blank");
  // Many browsers block the storage of frames, and the notice would push the puzzle out of sight.
  document.querySelector("footer")?.prepend(byId("forgetful"));
  // `open` ignores a link's "noreferrer".
  document.head.append(make("meta", { name: "referrer", content: "no-referrer" }));
  document.addEventListener("click", openInNewTab);
}

/** @param {Game} game */
export function showInstructions(game) {
  byId("instructions").textContent = t(`help-${game.name}`);
}

/**
 * A sandbox may forbid new tabs. A plain link would then do nothing, so the reader gets its address to copy.
 * @param {MouseEvent} event
 */
function openInNewTab(event) {
  const link = event.target instanceof Element && event.target.closest("a[target=_blank]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const tab = open(link.href);
  if (tab) tab.opener = null;
  else showToCopy(link.href, t("embed-no-new-tab"));
}
