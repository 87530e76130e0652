// The page's start. Home is drawn first, and the other screens are fetched behind it.
import { html, remembered, render, useEffect, useState } from "./ui.js";
import { SITE } from "./place.js";
import { connection, get, local } from "./server.js";
import { usePath } from "./router.js";
import { Loading } from "./parts/alone.js";
import { Screen } from "./parts/screen.js";
import { Home } from "./screens/home.js";

const LOOK_EVERY = 3000; // ms
const UNFETCHED = "The rest of the page could not be fetched. Check the connection, and reload.";

/** A site draws Home from what its engine last said, while that loads. */
const LAST = `me ${location.pathname}`;
const lastKnown = () => SITE && { ...SITE.me, ...JSON.parse(remembered("local", LAST) ?? "{}") };
const remember = (me) => remembered("local", LAST, JSON.stringify({ ...me, daily: { ...me.daily, ends: "" } }));

function App() {
  const path = usePath();
  const [me, setMe] = useState(lastKnown);
  const [others, setOthers] = useState(null);
  const [error, setError] = useState("");
  const [lost, setLost] = useState(false);
  const load = () => get("me").then(setMe, (failure) => setError(failure.message));
  useEffect(() => connection.addEventListener("change", () => setLost(connection.lost)), []);
  useEffect(() => void import("./routes.js").then(setOthers, () => setError(UNFETCHED)), []);
  useEffect(() => {
    load();
    if (path === "/") local?.update();
  }, [path]);
  useEffect(() => {
    if (SITE) remember(me);
    // An invitation can become a live game at any moment, whichever screen is up.
    const timer = me?.agenda.some(({ code }) => code || path === "/") && setTimeout(load, LOOK_EVERY);
    return () => clearTimeout(timer);
  }, [me]);
  const called = me?.agenda.find(({ urgent, game }) => urgent && !/^\/(join|$)/.test(path) && path !== `/game/${game}`);
  const shown = path === "/" ? html`<${Home} me=${me} />` : others && html`<${others.Routed} path=${path} me=${me} setMe=${setMe} />`;
  return html`
    ${(me && shown) || (error && html`<${Screen} title="doorprize" error=${error} />`)}
    ${others && html`<${others.Solving} />`}
    <div role="status">
      ${lost && html`<p class="toast">${navigator.onLine ? "Reconnecting…" : "You are offline."} Every move is saved.</p>`}
      ${called && !lost && html`<a class="toast call" href="/game/${called.game}">${called.note} ›</a>`}
      <${Loading} />
    </div>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
if (!SITE) navigator.serviceWorker?.register("/sw.js").catch(() => {});
