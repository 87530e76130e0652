// Screens that only tell: scores, history and help.

import { html, useState } from "../ui.js";
import { useLoaded } from "../server.js";
import { GAMES } from "../../games/catalogue.js";
import { Icon } from "../parts/icon.js";
import { Page } from "../parts/page.js";
import { Alert, Screen, Tabs } from "../parts/screen.js";

const TABLES = { "hall-of-fame": "All time", "this-month": "Month", daily: "Daily", statistics: "You" };
const TOPICS = {
  greed: "Greed",
  concentration: "Concentration",
  "concentration-race": "Race",
  farkle: "Farkle",
};

export function Scores({ part, me }) {
  const tab = part || "hall-of-fame";
  const { data, error } = useLoaded(`tables/${tab}`);
  return html`
    <${Screen} title="Scores" note=${data?.page.title} error=${error}>
      <${Tabs} base="/scores" tabs=${TABLES} current=${tab} />
      <${Page} page=${data?.page} />
      ${me.guest && tab !== "statistics" && html`<a class="button" href="/account">Take a name to be listed</a>`}
    <//>
  `;
}

function Games({ before = 0 }) {
  const { data, error } = useLoaded(`games?before=${before}`);
  const [more, setMore] = useState(false);
  const older = more
    ? html`<${Games} before=${data.older} />`
    : html`<button class="button" onClick=${() => setMore(true)}>Older games</button>`;
  return html`
    <${Alert}>${error}<//>
    ${!before && data?.games.length === 0 && html`<p>No games yet.</p>`}
    <ul class="history">
      ${data?.games.map(
        ({ id, date, title, result, ranking }) => html`<li>
          <a href="/game/${id}">
            <span><b><bdi>${title}</bdi></b><small>${date} · ${ranking}</small></span>
            <span>${result}</span>
            <${Icon} name="next" />
          </a>
        </li>`,
      )}
    </ul>
    ${data?.older && older}
  `;
}

export const History = () => html`<${Screen} title="History"><${Games} /><//>`;

export function Help({ part }) {
  const topic = part || "greed";
  const { data, error } = useLoaded(`help/${topic}`);
  return html`
    <${Screen} title="How to play" error=${error}>
      <${Tabs} base="/help" tabs=${TOPICS} current=${topic} />
      <${Page} page=${data?.page} />
      ${data?.digits && html`<${GAMES.concentration.Chart} />`}
    <//>
  `;
}
