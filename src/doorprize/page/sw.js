// The served page's service worker. It keeps nothing. It says so when the server cannot be reached, and shows alerts.
const OFFLINE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5"><title>Offline · doorprize</title>
<body style="font: 1.1rem/1.4 system-ui; max-width: 26em; margin: 20vh auto; padding: 0 1em">
<h1>You are offline</h1><p>These games are on a server that cannot be reached just now. Your games are saved there.
If your last entry on a score pad was not sent, this device has kept it, and will send it when you open that game again.
This page will carry on by itself when it can.</p>`;

addEventListener("fetch", (event) => {
  const sorry = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html" } });
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(sorry));
});

// A new edition takes over at once. Otherwise an older one, which may know nothing of alerts, would be sent them.
addEventListener("install", () => skipWaiting());

async function showAlert({ title, body, address, calls }) {
  // With its address as its tag, an alert takes the place of the last one about the same game.
  await registration.showNotification(title, { body, tag: address, data: address, renotify: true, icon: "/icon-192.png" });
  await navigator.setAppBadge?.(calls).catch(() => {});
}

addEventListener("push", (event) => event.waitUntil(showAlert(event.data.json())));

/** Use a window that is already at this address, or else the one that was used last, or else a new one. */
async function openAddress(address) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const chosen = windows.find(({ url }) => new URL(url).pathname === address) ?? windows[0];
  if (!chosen) return clients.openWindow(address);
  chosen.postMessage({ open: address });
  return chosen.focus();
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openAddress(event.notification.data)); // Safari on an iPhone does not give the tag back.
});
