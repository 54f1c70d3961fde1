// The page's side of working offline.

/** Time for the first puzzle to show, and for its files to reach the browser's cache, before they are copied. */
const REGISTER_AFTER_MS = 1000;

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

  const check = () =>
    workers
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => {});
  setTimeout(check, REGISTER_AFTER_MS);
  // On a home screen the page may stay open for weeks, and never load again.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
