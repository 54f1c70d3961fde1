// Keeps one whole release of the site, and answers from it. `write.js` puts the release's id, files and hashes
// above, so any change to the site changes this script, which is how a browser learns of it.

/* global CHANGELING_RELEASE */

const { scope } = registration;
// Other sites on this host have caches too.
const CACHE_PREFIX = `changeling ${scope} `;
const CACHE = CACHE_PREFIX + CHANGELING_RELEASE.id;

/**
 * Many hosts redirect index.html to its folder, and a page may not be served from a redirect.
 * @param {string} path
 */
function addressOf(path) {
  const { href } = new URL(path, scope);
  return href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

/**
 * While a host uploads a release, some of its files are missing, old or cut short. The install then fails as a whole,
 * the old release stays in use, and the browser tries again the next time that the page looks for an update.
 */
async function install() {
  // "no-cache" asks the host whether the browser's own copy is current. If that copy is wrong, "reload" replaces it.
  const paths = Object.keys(CHANGELING_RELEASE.hashes);
  const responses = await Promise.all(
    paths.map((path) => download(path, "no-cache").catch(() => download(path, "reload"))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, place) => cache.put(addressOf(path), responses[place])));
  await skipWaiting();
}

/**
 * Rejects unless the file is of this release.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  // Some hosts add their own scripts to every page, so the page is known by the id in it and not by its hash.
  const isPage = path === "index.html";
  const response = await fetch(addressOf(path), { cache, integrity: isPage ? "" : CHANGELING_RELEASE.hashes[path] });
  const html = isPage && (await response.clone().text());
  const isWrongPage = html !== false && !(html.includes(CHANGELING_RELEASE.id) && html.includes("</html>"));
  if (!response.ok || isWrongPage) throw new Error(`${path} is not of this release`);
  return response;
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(addressOf(request.url), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
