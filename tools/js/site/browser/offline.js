// The page's side of working offline. It is a script of its own, so that it runs even if the page's others cannot.

/** How long to wait after a release could not be installed, as when the host was still uploading it. */
const FIRST_RETRY_MS = 10_000;

/** @param {ServiceWorkerContainer} workers */
async function keepOffline(workers) {
  let [hasRelease, hasFailed] = [workers.controller !== null, false];
  workers.addEventListener("controllerchange", async () => {
    // A first visit during an upload may have got a mixture of two releases. The one that has taken over is whole.
    const isSound = !hasRelease && !hasFailed && !document.getElementById("starting") && (await isOwnReleaseKept());
    hasRelease = true;
    // The games are saved at each move, so a reload loses none.
    if (!isSound) location.reload();
  });

  let retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;
  const check = async () => {
    clearTimeout(retry);
    if (await update(workers).catch(() => false)) return;
    hasFailed = true;
    clearTimeout(retry);
    retry = setTimeout(check, retryMs);
    retryMs *= 2;
  };
  // The service worker would compete with the game's own downloads. After them, it finds most in the browser's cache.
  await import("./transport.js").then(({ downloads }) => downloads, console.error);
  check();
  // On a home screen the page may stay open for weeks, and never load again.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Whether the service worker has the release that this page came with. */
async function isOwnReleaseKept() {
  const id = document.querySelector('meta[name="release"]')?.getAttribute("content");
  return (await caches.keys()).some((name) => name.endsWith(` ${id}`));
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

// There are no service workers on plain HTTP, except on localhost. The game then works while online.
const workers = navigator.serviceWorker;
// The readers of a page that embeds a puzzle should not download the whole site. A copy that they have is kept current.
const isEmbedded = new URLSearchParams(location.search).has("embed");
if (workers && (!isEmbedded || workers.controller)) keepOffline(workers);
