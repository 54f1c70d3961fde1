// The page's side of working offline.

/** Time for the first puzzle to show, and for its files to reach the browser's cache, before they are copied. */
const REGISTER_AFTER_MS = 1000;
/** How long to wait after a release could not be installed, as when the host was still uploading it. */
const FIRST_RETRY_MS = 60_000;

export function keepOffline() {
  // There are no service workers on plain HTTP, except on localhost. The game then works while online.
  const workers = navigator.serviceWorker;
  if (!workers) return;

  // A new release has taken over. The games are saved at each move, so a reload loses none.
  let hasRelease = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hasRelease) location.reload();
    hasRelease = true;
  });

  let retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  const check = async () => {
    clearTimeout(retry);
    if (await update(workers).catch(() => false)) return;
    clearTimeout(retry);
    retry = setTimeout(check, retryMs);
    retryMs *= 2;
  };
  setTimeout(check, REGISTER_AFTER_MS);
  // On a home screen the page may stay open for weeks, and never load again.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/**
 * Looks for a release, and resolves to false if there was one that could not be installed.
 * @param {ServiceWorkerContainer} workers
 * @returns {Promise<boolean>}
 */
async function update(workers) {
  const registration = await workers.register("service-worker.js");
  if (!registration.installing) await registration.update();
  const { installing } = registration;
  if (!installing) return true;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  return installing.state !== "redundant";
}
