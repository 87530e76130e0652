// The page's dealings with the service worker, which keeps the site's files for use offline.
import { sleep } from "../js/ui.js";

const FIRST_RETRY = 3000; // ms
const LONGEST_RETRY = 60000;
const { serviceWorker } = navigator;

/** Resolves once the site works with no signal. Where it cannot, this never does. */
export const keptOffline = serviceWorker?.ready ?? new Promise(() => {});

/** Have the files fetched and kept. On a weak signal that can fail part of the way, and it then goes on from there. */
export async function keepFiles() {
  if (!serviceWorker) return;
  for (let wait = FIRST_RETRY; !(await tryToKeepFiles()); wait = Math.min(2 * wait, LONGEST_RETRY)) await sleep(wait);
}

/** Resolves to whether the files are kept. */
async function tryToKeepFiles() {
  const registration = await serviceWorker.register("sw.js").catch(() => null);
  if (!registration) return false;
  const { installing } = registration;
  if (!installing) return Boolean(registration.active ?? registration.waiting);
  await new Promise((resume) => installing.addEventListener("statechange", resume, { once: true }));
  return installing.state !== "redundant";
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
