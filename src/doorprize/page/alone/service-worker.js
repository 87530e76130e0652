// A site's service worker. It holds one whole edition, checked by hash, and serves nothing else in its place.
// A newer one waits until no page is open, or until the only open page asks for it.
const FILES = "{files}"; // The build fills this in with each file's name and hash.
const { scope } = registration;
const EDITION = Object.keys(FILES).find((name) => name.startsWith("edition")).split("/")[0];
const CACHE = `${scope} ${EDITION}`;
const UNPACKED = "Doorprize-Unpacked";

/** A file in a folder has a name that always stands for the same bytes, so any copy with the right hash will do. */
async function fetchUnchanging(name, hash) {
  const kept = await caches.match(name);
  if (kept) return kept;
  const integrity = `sha256-${hash}`;
  return fetch(name, { integrity, cache: "force-cache" }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

/** Some hosts add to a page, so its hash cannot be checked. It is enough that it names this edition. */
async function isOfThisEdition(page) {
  const text = await page.clone().text();
  return text.includes(EDITION);
}

async function keepFile(cache, name, hash) {
  const isInAFolder = name.includes("/");
  const response = await (isInAFolder ? fetchUnchanging(name, hash) : fetch(name, { cache: "reload" }));
  const isStale = name === "index.html" && !(await isOfThisEdition(response));
  if (!response.ok || isStale) throw new Error(`${name} is not there yet`);
  await cache.put(name, await readyForUse(name, response));
}

/** A packed file is kept unpacked, which spares every later visit that work. downloads.js knows it by its header. */
async function readyForUse(name, response) {
  if (response.headers.has(UNPACKED)) return response;
  if (name.endsWith(".bin")) {
    const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    return new Response(await unpacked.blob(), { headers: { [UNPACKED]: "yes" } });
  }
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function keepEdition() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(([name, hash]) => keepFile(cache, name, hash)));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    const isAnotherEdition = name.startsWith(`${scope} `) && name !== CACHE;
    if (isAnotherEdition) await caches.delete(name);
  }
  await clients.claim();
}

async function takeOverIfOnlyOnePageIsOpen() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(scope));
  if (ours.length <= 1) skipWaiting();
}

async function serve(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const kept = await caches.match(path || "index.html", { cacheName: CACHE });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepEdition()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(takeOverIfOnlyOnePageIsOpen()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(serve(event.request));
});
