// The front page: one tap to a game.

import { html, useAction } from "../ui.js";
import { startGame } from "../games/around.js";
import { Die } from "../games/greed-table.js";
import { Icon, Pixels } from "../parts/icon.js";
import { Alert, useArrival } from "../parts/screen.js";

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
  const { error, run } = useAction();
  const button = (game, label, look) => {
    const waiting = me.unfinished.find((each) => each.game.toLowerCase().startsWith(game));
    return waiting && game !== "daily"
      ? html`<a class="button ${look}" href="/game/${waiting.id}"
          >Resume<span class="unseen"> ${waiting.game}</span></a
        >`
      : html`<button class="button ${look}" onClick=${() => run(() => startGame({ game }))}>
          ${label}
        </button>`;
  };
  const places = [
    ["/invite", "people", "Play a person"],
    ["/adviser", "hint", "Adviser"],
    ["/scores", "scores", "Scores"],
    ["/history", "history", "History"],
    ["/help", "help", "How to play"],
    ["/account", "person", me.guest ? "Account" : me.name],
  ];
  const { done, streak } = me.daily;
  return html`
    <main class="home">
      <header>
        <h1 tabindex="-1" ref=${heading}><${Pixels} rows=${LOGO} /><span class="unseen">doorprize</span></h1>
        <p>Two old games, exactly as their instructions describe them.</p>
      </header>
      ${error && html`<${Alert}>${error}<//>`}
      <section class="poster">
        <div class="art dice-art" aria-hidden="true">
          ${[1, 5, 4].map((face) => html`<${Die} face=${face} />`)}
        </div>
        <h2>Greed</h2>
        <p>Six dice, first to 10,000. Bank it, or throw once more?</p>
        <div class="pair">
          <a class="button" href="/greed">Options</a>${button("greed", "Play Greed", "primary")}
        </div>
      </section>
      <section class="poster">
        <div class="art boxes-art" aria-hidden="true">
          <i>A</i><i class="up">300</i><i class="up">300</i><i>D</i>
        </div>
        <h2>Concentration</h2>
        <p>Match boxes to uncover a tricky five-digit number.</p>
        ${button("concentration", "Play Concentration", "primary")}
      </section>
      <section class="daily">
        <div>
          <h2>Daily board</h2>
          <p>
            ${me.guest ? "Guests play yesterday's. Take a name for today's." : "One deal for everyone, one go."}${streak > 0 && ` Streak: ${streak}.`}
          </p>
        </div>
        ${button("daily", done ? "Your result" : "Play daily", "")}
      </section>
      <nav class="places" aria-label="More">
        ${places.map(([href, icon, label]) => html`<a href=${href}><${Icon} name=${icon} /><bdi>${label}</bdi></a>`)}
      </nav>
      <p class="credit">After Joe Wasserman's Greed and Al Lawrence's Concentration.</p>
    </main>
  `;
}
