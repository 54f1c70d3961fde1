// Keeps one whole release of the site, and answers from it. `write.js` puts the release's id and files above, so any
// change to the site changes this script, which is how a browser learns of it.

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

async function install() {
  // "no-cache" asks the host whether the browser's own copy is of this release.
  const requests = CHANGELING_RELEASE.files.map((path) => new Request(addressOf(path), { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await skipWaiting();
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
