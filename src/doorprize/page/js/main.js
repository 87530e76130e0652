// The page's start. Home is drawn first, and the other screens are fetched behind it.
import { html, render, useEffect, useFetched, useState } from "./ui.js";
import { useMe } from "./me.js";
import { SITE } from "./place.js";
import { usePlace } from "./router.js";
import { connection, local } from "./server.js";
import { useCalls } from "./alerts/calls.js";
import { useAlertsUpkeep, useOffer } from "./alerts/offer.js";
import { OverTheTitle, Screen } from "./parts/screen.js";
import { Home } from "./screens/home.js";

function aboutTheConnection() {
  if (!connection.lost) return "";
  return `${navigator.onLine ? "Reconnecting…" : "You are offline."} ${connection.unsent}`;
}

/** A site fetches its engine last, so that the screens which tell of that download are there if it fails. */
async function fetchTheRest() {
  const [routes, waiting] = await Promise.all([import("./routes.js"), SITE && import("../alone/waiting.js")]);
  local?.start();
  return { ...routes, ...waiting };
}

function App() {
  const place = usePlace();
  const { module: others, error } = useFetched(fetchTheRest);
  const [lost, setLost] = useState("");
  const { me, ask } = useMe(place);
  const offer = useOffer(me, ask, place);
  useCalls(me);
  useAlertsUpkeep(me, ask, place);
  useEffect(() => connection.addEventListener("change", () => setLost(aboutTheConnection())), []);
  useEffect(() => void (place.path === "/" && local?.update()), [place]);

  // Each entry of the history gets a screen of its own, so nothing carries over from the last.
  let screen = error && html`<${Screen} title="doorprize" error=${error} />`;
  if (place.path === "/") screen = html`<${Home} key=${place.entry.id} place=${place} />`;
  else if (others) screen = html`<${others.Routed} key=${place.entry.id} place=${place} me=${me} ask=${ask} />`;
  const liveGame = me?.live_game && `/game/${me.live_game}`;
  const leadsThereAlready = place.path === "/" || place.path.startsWith("/join");
  const isCalled = liveGame && liveGame !== place.path && !leadsThereAlready;
  return html`
    <div class="call" role="status">${isCalled && !lost && html`<a href=${liveGame}>A live game is waiting for you ›</a>`}</div>
    <${OverTheTitle.Provider} value=${offer.button}>${screen}<//>
    ${offer.modal}
    ${others && html`<${others.Solving} />`}
    <div role="status">
      ${lost && html`<p class="toast">${lost}</p>`}
      ${error && place.path === "/" && html`<p class="toast">${error}</p>`}
      ${others?.Waiting && html`<${others.Waiting} />`}
    </div>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
if (!SITE) navigator.serviceWorker?.register("/sw.js").catch(() => {});
