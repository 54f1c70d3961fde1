// Keeps one whole release of the site, and answers from it. `write.js` puts the release's id, files and hashes
// above, so any change to the site changes this script, which is how a browser learns of it.

/* global CHANGELING_RELEASE */

const { scope } = registration;
// Other sites on this host have caches too.
const CACHE_PREFIX = `changeling ${scope} `;
const CACHE = CACHE_PREFIX + CHANGELING_RELEASE.id;
const [CR, LF] = [13, 10];

/**
 * Where a file is kept. The page has one address, whether it is asked for by its name or by its folder's.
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
  // The page is fetched by its name, since some hosts have no index for a folder.
  const response = await fetch(new URL(path, scope), { cache });
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!response.ok || !(await isOfRelease(path, bytes))) throw new Error(`${path} is not of this release`);
  // Other hosts redirect index.html to its folder, and a page may not be served from a response that was redirected.
  return new Response(bytes, { headers: response.headers });
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function isOfRelease(path, bytes) {
  const { id, hashes } = CHANGELING_RELEASE;
  if (path === "index.html") {
    // Some hosts add their own scripts to every page, so the page is known by the id in it and not by its hash.
    const html = new TextDecoder().decode(bytes);
    return html.includes(id) && html.includes("</html>");
  }
  // Git may have changed the line ends of a text file on its way to the host. Its hash is of the form with LF.
  const withLineFeeds = () => bytes.filter((byte, at) => byte !== CR || bytes[at + 1] !== LF);
  return (await hashOf(bytes)) === hashes[path] || (await hashOf(withLineFeeds())) === hashes[path];
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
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
