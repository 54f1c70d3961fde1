// The buttons that export the saved games to a file, and merge such a file back in.

import { store, today } from "../browser.js";
import { context } from "../site.js";
import { exportGames, importGames } from "../state/backup.js";
import { onFailure } from "../state/engine.js";
import { hasMessage, t } from "../text/catalog.js";
import { engineText } from "../text/messages.js";
import { byId, make, onClick } from "../widgets/dom.js";
import { Status } from "../widgets/status.js";

/** Four times what a browser lets a site store. */
const MOST_BYTES = 20_000_000;
/** Safari reads the address of a download some time after the click. */
const DOWNLOAD_MS = 60_000;

export const backupStatus = new Status(byId("backup-status"));

export function setUpBackup() {
  const chooser = /** @type {HTMLInputElement} */ (byId("import-file"));
  onClick("export", download);
  onClick("import", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    backupStatus.say();
    if (file) await backupStatus.during(mergeFile(file));
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
  });
}

function download() {
  const href = URL.createObjectURL(new Blob([exportGames(context)], { type: "application/json" }));
  make("a", { href, download: t("export-file", { day: today() }) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {File} file */
async function mergeFile(file) {
  const text = file.size > MOST_BYTES ? "" : await file.text().catch(() => "");
  await importGames(context, text).then(
    (count) => (store.isForgetful ? backupStatus.warn(t("not-storing")) : backupStatus.say(t("imported", { count }))),
    onFailure((failure) =>
      backupStatus.warn(hasMessage(failure.code) ? t(failure.code) : t("import-failed", { message: engineText(failure) })),
    ),
  );
}
