// The dialog with the HTML that puts a puzzle on another site's page.

import { embeddedAddress } from "../embed/address.js";
import { titleOf } from "../games/offered.js";
import { linkTo, puzzleLink } from "../state/links.js";
import { t } from "../text/catalog.js";
import { byId, make } from "../widgets/dom.js";
import { field } from "../widgets/forms.js";
import { copy, openDialog } from "../widgets/modal.js";
import { Status } from "../widgets/status.js";

/** @import { Game, Puzzle } from "../games/interface.js" */

/** Room for a daily of any game in a narrow column. A longer puzzle scrolls. */
const HEIGHT = 640;

const [form, area] = [byId("embed"), /** @type {HTMLTextAreaElement} */ (byId("embed-html"))];
const status = new Status(byId("embed-status"));

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
export function openEmbed(game, puzzle) {
  const { mode, date, easy, spelling } = puzzle;
  const which = field(form, "which");
  const draw = () => {
    const link = which.value === "daily" ? linkTo(game.name, { mode, easy, spelling }) : puzzleLink(game, puzzle);
    area.value = frameHtml(embeddedAddress(link), t("page-title", { view: titleOf(game) }));
    status.say();
  };
  which.value = date ? "daily" : "puzzle";
  which.onchange = draw;
  area.onfocus = () => area.select();
  byId("embed-copy").onclick = async () => (await copy(area.value)) && status.say(t("embed-copied"));
  draw();
  openDialog("embed");
}

/**
 * The browser escapes the attributes. The element is never added to this page, so it loads nothing.
 * @param {string} src
 * @param {string} title
 */
function frameHtml(src, title) {
  const size = { width: "100%", height: String(HEIGHT), frameborder: "0" };
  return make("iframe", { src, title, ...size, loading: "lazy", allow: "clipboard-write; web-share" }).outerHTML;
}
