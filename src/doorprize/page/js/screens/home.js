// The front page: one tap to a game.

import { capital, html, useAction } from "../ui.js";
import { startGame } from "../router.js";
import { SITE } from "../place.js";
import { BackupReminder, MovingNotice } from "../parts/keeping.js";
import { POSTERS } from "../../games/posters.js";
import { Icon, Pixels } from "../parts/icon.js";
import { Alert, useArrival } from "../parts/screen.js";

const TAGLINE = "Two old games, exactly as their instructions describe them.";
const LOGO = [
  "#####....####....####...#####...#####...#####...##..######..######",
  "##.###..######..######..##..##..##..##..##..##..##..######..######",
  "##..##..##..##..##..##..##..##..##..##..##..##.........###..##....",
  "##..##..##..##..##..##..#####...######..#####...##....###...#####.",
  "##..##..##..##..##..##..#####...#####...#####...##...###....#####.",
  "##..##..##..##..##..##..##..##..##......##..##..##..###.....##....",
  "##.###..######..######..##..##..##......##..##..##..######..######",
  "#####....####....####...##..##..##......##..##..##..######..######",
];

export function Home({ me }) {
  const heading = useArrival("doorprize");
  const pads = me.unfinished.filter((each) => each.real_dice).slice(0, 1);
  const agenda = [...me.agenda, ...pads.map(({ id, title }) => ({ game: id, title, note: "Your score pad" }))];
  const { error, run } = useAction();
  const button = (game, label, look) =>
    html`<button class="button ${look}" onClick=${() => run(() => startGame({ game, opponent: me.games[game]?.suggested }))}>${label}</button>`;
  function poster([kind, { Art, blurb, more }], place) {
    const waiting = me.unfinished.find((each) => each.kind === kind && !each.daily && each.clock === "none" && !each.real_dice);
    const [look, rival] = [place ? "" : "primary", me.games[kind].suggested];
    const resume = html`<a class="button ${look}" href="/game/${waiting?.id}">
      Resume<span class="unseen"> ${waiting?.title}</span>
    </a>`;
    return html`<section class="poster">
      <div class="art ${kind}-art" aria-hidden="true"><${Art} /></div>
      <h2>${capital(kind)}</h2>
      <p>${waiting ? html`<bdi>${waiting.title}</bdi> is waiting (${waiting.ranking}).` : blurb + (rival ? ` Your opponent is ${capital(rival)}.` : "")}</p>
      <div class="pair">
        <a class="button" href=${more.href}>${more.label}</a>
        ${waiting ? resume : button(kind, `Play ${capital(kind)}`, look)}
      </div>
    </section>`;
  }
  const links = [
    SITE ? ["/greed/people", "people", "Pass it round"] : ["/invite", "people", "Play people"],
    ["/pad", "pad", "Score pad"],
    ["/practice", "hint", "Practice"],
    ["/scores", "scores", "Scores"],
    ["/history", "history", "History"],
    SITE ? ["/device", "person", "This device"] : ["/account", "person", me.guest ? "Account" : me.name],
  ];
  const { done, streak, ends } = me.daily;
  return html`
    <main class="home">
      <header>
        <h1 tabindex="-1" ref=${heading}><${Pixels} rows=${LOGO} /><span class="unseen">doorprize</span></h1>
        ${(me.news.length ? me.news : [TAGLINE]).map((line) => html`<p><bdi>${line}</bdi></p>`)}
      </header>
      ${error && html`<${Alert}>${error}<//>`}
      <${MovingNotice} me=${me} />
      ${me.signed_out && html`<a class="notice" href="/account?sign-in"><b>Sign in</b><small>You are signed out, so your games are not shown.</small></a>`}
      <ul class="history" aria-label="Waiting for you">
        ${agenda.map(
          ({ title, note, yours, game, code }) => html`<li>
            <a href=${game ? `/game/${game}` : `/join/${code}`}>
              <span><b class=${yours ? "yours" : null}><bdi>${note}</bdi></b><small><bdi>${title}</bdi></small></span>
              <${Icon} name="next" />
            </a>
          </li>`,
        )}
      </ul>
      ${Object.entries(POSTERS).map(poster)}
      <section class="daily">
        <div>
          <h2>Daily board</h2>
          <p>
            ${me.guest ? "Guests play yesterday's. Take a name for today's." : done ? ends : `One deal for everyone, one go${SITE ? ", on trust" : ""}. ${ends}`}${streak > 0 && ` Streak: ${streak}.`}
          </p>
        </div>
        ${button("daily", done ? "Your result" : "Play daily", "")}
      </section>
      <nav class="links" aria-label="More">
        ${links.map(([href, icon, label]) => html`<a href=${href}><${Icon} name=${icon} /><bdi>${label}</bdi></a>`)}
      </nav>
      <div class="pair"><a class="aside-link" href="/help">How to play</a><a class="aside-link" href="/rules">House rules</a></div>
      <${BackupReminder} me=${me} />
      <p class="credit">After Joe Wasserman's Greed and Al Lawrence's Concentration.</p>
    </main>
  `;
}
