// The page's start. Home is drawn first, and the other screens are fetched behind it.
import { html, render, useEffect, useState } from "./ui.js";
import { followPlayer, useChanges } from "./changes.js";
import { SITE } from "./place.js";
import { usePlace } from "./router.js";
import { connection, get, local } from "./server.js";
import { Loading } from "./parts/alone.js";
import { Screen } from "./parts/screen.js";
import { Home } from "./screens/home.js";

const UNFETCHED = "The rest of the page could not be fetched. Check the connection, and reload.";

/** On a server: follows the player's changes, and gives the address of any live game that is waiting for them. */
function useLiveGame(place) {
  const [game, setGame] = useState(null);
  async function ask() {
    const me = await get("me").catch(() => ({ player: null }));
    followPlayer(me.player);
    setGame(me.live_game ?? null);
  }
  useEffect(() => void (SITE || ask()), [place]);
  useChanges((change) => !SITE && change.with_others && place.path !== `/game/${change.game}` && ask());
  return game && `/game/${game}`;
}

function aboutTheConnection() {
  if (!connection.lost) return "";
  return `${navigator.onLine ? "Reconnecting…" : "You are offline."} ${connection.unsent}`;
}

function App() {
  const place = usePlace();
  const [others, setOthers] = useState(null);
  const [error, setError] = useState("");
  const [lost, setLost] = useState("");
  const liveGame = useLiveGame(place);
  useEffect(() => connection.addEventListener("change", () => setLost(aboutTheConnection())), []);
  useEffect(() => void import("./routes.js").then(setOthers, () => setError(UNFETCHED)), []);
  useEffect(() => void (place.path === "/" && local?.update()), [place]);

  // Each entry of the history gets a screen of its own, so nothing carries over from the last.
  let screen = error && html`<${Screen} title="doorprize" error=${error} />`;
  if (place.path === "/") screen = html`<${Home} key=${place.entry.id} place=${place} />`;
  else if (others) screen = html`<${others.Routed} key=${place.entry.id} place=${place} />`;
  const isCalled = liveGame && liveGame !== place.path && !/^\/(join|$)/.test(place.path);
  return html`
    <div class="call" role="status">${isCalled && !lost && html`<a href=${liveGame}>A live game is waiting for you ›</a>`}</div>
    ${screen}
    ${others && html`<${others.Solving} />`}
    <div role="status">
      ${lost && html`<p class="toast">${lost}</p>`}
      <${Loading} />
    </div>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
if (!SITE) navigator.serviceWorker?.register("/sw.js").catch(() => {});
