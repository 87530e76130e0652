// Which screen belongs to which address.

import { html, render, useEffect, useState } from "./ui.js";
import { connection, get } from "./server.js";
import { usePath } from "./router.js";
import { Screen } from "./parts/screen.js";
import { Account } from "./screens/account.js";
import { Game } from "./play/screen.js";
import { Home } from "./screens/home.js";
import { Invite, Join, Watch } from "./screens/invite.js";
import { Help, History, Scores } from "./screens/reading.js";
import { Review } from "./screens/review.js";
import { PadSetup, Setup } from "./screens/setup.js";

/** @type {[RegExp, Function][]} */
const ROUTES = [
  [/^\/$/, Home],
  [/^\/greed$/, Setup],
  [/^\/game\/(\d+)$/, Game],
  [/^\/game\/(\d+)\/review$/, Review],
  [/^\/invite$/, Invite],
  [/^\/join\/([\w-]+)$/, Join],
  [/^\/scores\/?([\w-]*)$/, Scores],
  [/^\/history$/, History],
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
  useEffect(() => void get("me").then(setMe, (failure) => setError(failure.message)), [path]);

  const [pattern, Shown] = ROUTES.find(([each]) => each.test(path)) ?? [/^/, Missing];
  const waiting = error ? html`<${Screen} title="doorprize" error=${error} />` : null;
  return html`
    ${me ? html`<${Shown} key=${path} part=${pattern.exec(path)?.[1]} me=${me} setMe=${setMe} />` : waiting}
    <div role="status">${lost && html`<p class="toast">Reconnecting… Your game is safe.</p>`}</div>
  `;
}

render(html`<${App} />`, document.getElementById("app"));
