// Which screen belongs to which address.

import { html, render, useEffect, useState } from "./ui.js";
import { connection, get } from "./server.js";
import { usePath } from "./router.js";
import { Solving } from "./parts/solving.js";
import { Screen } from "./parts/screen.js";
import { Account } from "./screens/account.js";
import { Game } from "./play/screen.js";
import { Home } from "./screens/home.js";
import { Invite, Join, Watch } from "./screens/invite.js";
import { Practice } from "./screens/practice.js";
import { Help, History, Scores } from "./screens/reading.js";
import { Review } from "./screens/review.js";
import { Rules } from "./screens/rules.js";
import { PadSetup, RaceSetup, Setup } from "./screens/setup.js";

const LOOK_EVERY = 3000; // ms

/** @type {[RegExp, Function][]} */
const ROUTES = [
  [/^\/$/, Home],
  [/^\/greed$/, Setup],
  [/^\/race$/, RaceSetup],
  [/^\/game\/(\d+)$/, Game],
  [/^\/game\/(\d+)\/review$/, Review],
  [/^\/invite\/?(race)?$/, Invite],
  [/^\/join\/([\w-]+)$/, Join],
  [/^\/scores\/?([\w-]*)$/, Scores],
  [/^\/rules$/, Rules],
  [/^\/history$/, History],
  [/^\/practice\/?([\w-]*)$/, Practice],
  [/^\/(pad|adviser)$/, PadSetup],
  [/^\/watch\/([\w-]+)$/, Watch],
  [/^\/account$/, Account],
  [/^\/help\/?([\w-]*)$/, Help],
];

const Missing = () => html`<${Screen} title="Not found" ><p>There is no such page.</p><a class="button primary" href="/">To the games</a><//>`;

function App() {
  const path = usePath();
  const [me, setMe] = useState(null);
  const [error, setError] = useState("");
  const [lost, setLost] = useState(false);
  useEffect(() => connection.addEventListener("change", () => setLost(connection.lost)), []);
  const load = () => get("me").then(setMe, (failure) => setError(failure.message));
  useEffect(() => void load(), [path]);
  useEffect(() => {
    // An invitation can become a live game at any moment, whichever screen is up.
    const timer = me?.agenda.some(({ code }) => code || path === "/") && setTimeout(load, LOOK_EVERY);
    return () => clearTimeout(timer);
  }, [me]);
  const called = me?.agenda.find(({ urgent, game }) => urgent && !/^\/join/.test(path) && path !== `/game/${game}`);

  const [pattern, Shown] = ROUTES.find(([each]) => each.test(path)) ?? [/^/, Missing];
  const waiting = error ? html`<${Screen} title="doorprize" error=${error} />` : null;
  return html`
    ${me ? html`<${Shown} key=${path} part=${pattern.exec(path)?.[1]} me=${me} setMe=${setMe} />` : waiting}
    <${Solving} />
    <div role="status">
      ${lost && html`<p class="toast">Reconnecting… Every move is saved.</p>`}
      ${called && !lost && html`<a class="toast call" href="/game/${called.game}">${called.note} ›</a>`}
    </div>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
