// The served page's service worker. It keeps nothing: it only says so when the server cannot be reached.
const OFFLINE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5"><title>Offline · doorprize</title>
<body style="font: 1.1rem/1.4 system-ui; max-width: 26em; margin: 20vh auto; padding: 0 1em">
<h1>You are offline</h1><p>These games are on a server that cannot be reached just now. All that reached it is saved.
An entry on the score pad that did not is kept on this device, and is sent when you open that game again.
This page will carry on by itself when it can.</p>`;

addEventListener("fetch", (event) => {
  const sorry = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html" } });
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(sorry));
});
