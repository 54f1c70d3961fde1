// Exporting the saved games to a file, and merging such a file back in.

import { t } from "../text/catalog.js";
import { today } from "../state/days.js";
import { byId, make, onClick } from "../widgets/dom.js";
import { GAMES } from "../games/index.js";
import { isThisList, listIdentity } from "../state/lists.js";
import { allGames, isSavedGame, mergeGame } from "../state/saves.js";
import { Status } from "../widgets/status.js";
import { inOneChange, isForgetful } from "../state/store.js";

const FORMAT = "changeling-games";
const VERSION = 1;
/** Four times what a browser lets a site store. */
const MOST_BYTES = 20_000_000;
/** Safari reads the address of a download some time after the click. */
const DOWNLOAD_MS = 60_000;

export const backupStatus = new Status(byId("backup-status"));

export function setUpBackup() {
  const chooser = /** @type {HTMLInputElement} */ (byId("import-file"));
  onClick("export", exportGames);
  onClick("import", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await importGames(file);
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
  });
}

function exportGames() {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, list: listIdentity(), games: allGames() });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: t("export-file", { day: today() }) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * The whole file is checked before anything is stored.
 * @param {File} file
 */
async function importGames(file) {
  const content =
    file.size > MOST_BYTES
      ? null
      : await file
          .text()
          .then(JSON.parse)
          .catch(() => null);
  const fault = faultOf(Object(content));
  if (fault) return backupStatus.warn(fault);
  const count = inOneChange(() => content.games.filter(mergeGame).length);
  if (isForgetful()) backupStatus.warn(t("not-storing"));
  else backupStatus.say(t("imported", { count }));
}

/** @param {any} content */
function faultOf({ format, version, list, games }) {
  if (format === FORMAT && version > VERSION) return t("import-too-new");
  const isPlayable = (/** @type {unknown} */ saved) =>
    isSavedGame(saved) && GAMES.some(({ name }) => name === saved.puzzle.game);
  const isSound =
    format === FORMAT && Array.isArray(list?.fingerprint) && Array.isArray(games) && games.every(isPlayable);
  if (!isSound) return t("import-not-games");
  return isThisList(list) ? null : t("import-other-list");
}
