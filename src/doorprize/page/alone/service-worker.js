// A site's service worker. It holds one whole edition, checked by hash, and serves nothing else in its place.
// A newer one waits until no page is open, or the only one asks for it.
const FILES = "{files}"; // filled in with each name and its hash
const { scope } = registration;
const NAME = `${scope} ${Object.keys(FILES).find((name) => name.startsWith("edition")).split("/")[0]}`;

async function keep() {
  const cache = await caches.open(NAME);
  await Promise.all(
    Object.entries(FILES).map(async ([name, hash]) => {
      const fixed = name.includes("/"); // such a name always stands for the same bytes
      const get = (how) => fetch(name, { integrity: `sha256-${hash}`, cache: how });
      const response = fixed
        ? (await caches.match(name)) ?? (await get("force-cache").catch(() => get("reload")))
        : await fetch(name, { cache: "reload" });
      // Some hosts add to a page, so that is only seen to be of this edition.
      const stale = name === "index.html" && !(await response.clone().text()).includes(NAME.split(" ")[1]);
      if (!response.ok || stale) throw new Error(`${name} is not there yet`);
      await cache.put(name, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } }));
    }),
  );
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(`${scope} `) && name !== NAME) await caches.delete(name);
  await clients.claim();
}

async function serve(request) {
  const name = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  return (await caches.match(name, { cacheName: NAME })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.request.url.startsWith(scope) && event.respondWith(serve(event.request)));
addEventListener("message", (event) =>
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((pages) => {
    if (pages.filter(({ url }) => url.startsWith(scope)).length < 2) skipWaiting();
  })));
