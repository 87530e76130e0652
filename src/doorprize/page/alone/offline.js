// The page's dealings with the service worker, which keeps the site's files for use offline.
const { serviceWorker } = navigator;

/** Resolves once the site works with no signal. Where it cannot, this never does. */
export const keptOffline = serviceWorker?.ready ?? new Promise(() => {});

/** Have the files fetched and kept. If the signal is lost part of the way, it starts again when that is back. */
export function keepFiles() {
  if (!serviceWorker) return;
  const register = () => serviceWorker.register("sw.js").catch(() => {});
  register();
  addEventListener("online", register);
}

/** On Home, where nothing is in play, a newer edition that has been fetched whole may take over. */
export async function update() {
  const registration = await serviceWorker?.getRegistration();
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else registration?.update().catch(() => {});
}

// The first service worker has this page's own edition. Any later one has a newer edition, which must be loaded.
let hasHadOne = Boolean(serviceWorker?.controller);
serviceWorker?.addEventListener("controllerchange", () => {
  if (hasHadOne) location.reload();
  hasHadOne = true;
});
