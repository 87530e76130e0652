// The front page: one tap to a game.
import { classes, html, remembered, useEffect } from "../ui.js";
import { useArrowKeys } from "../input.js";
import { SITE } from "../place.js";
import { ART } from "../../games/art.js";
import { useAsking } from "../dialogs/asking.js";
import { Items, Pressable } from "../dialogs/buttons.js";
import { Icon, Pixels } from "../parts/icon.js";
import { BackupReminder, MovingNotice } from "../parts/keeping.js";
import { Alert, Screen, useArrival } from "../parts/screen.js";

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

const THIS_DEVICE = { label: "This device", address: "/device", icon: "person" };

// Home is drawn at once as it last was, and brought up to date. A site keeps that between visits, since its engine
// takes a while to load.
const LAST_HOME = `home ${location.pathname}`;
let lastHome = SITE && { ...SITE.home, ...JSON.parse(remembered("local", LAST_HOME) ?? "{}") };

function remember(home) {
  lastHome = home;
  if (SITE) remembered("local", LAST_HOME, JSON.stringify({ ...home, today: { ...home.today, detail: "" } }));
}

/** A game, with the ways to its variants beside its own button. */
function Poster({ card, variants, isFirst, asking }) {
  const Art = ART[card.kind];
  const main = card.resume ?? card.play;
  const sentences = card.resume ? [`Your unfinished game: ${card.resume.note}`] : [card.blurb, card.play.note];
  const words = `${sentences.filter(Boolean).join(". ")}.`;
  const others = [card.options, ...variants.map((each) => ({ ...(each.options ?? each.play), label: each.title }))];
  return html`<section class="poster">
    <div class="art ${card.kind}-art" aria-hidden="true">${Art && html`<${Art} />`}</div>
    <h2>${card.title}</h2>
    <p><bdi>${words}</bdi></p>
    <div class="pair">
      ${others.map((button) => button && html`<${Pressable} button=${button} asking=${asking} class="button">${button.label}<//>`)}
      <${Pressable} button=${main} asking=${asking} class=${classes("button", isFirst && "primary")}>
        ${main.label}${card.resume && html`<span class="unseen"> ${card.title}</span>`}
      <//>
    </div>
  </section>`;
}

function Layout({ home, asking }) {
  const heading = useArrival("doorprize");
  useArrowKeys();
  const games = home.cards.filter((card) => card.kind === card.looks);
  const variants = home.cards.filter((card) => card.kind !== card.looks);
  const resumable = variants.filter((card) => card.resume).map((card) => ({ ...card.resume, label: `Resume ${card.title}` }));
  const tiles = [...home.links.filter((link) => link.icon), ...(SITE ? [THIS_DEVICE] : [])];
  const poster = (card, place) =>
    html`<${Poster} card=${card} variants=${variants.filter(({ looks }) => looks === card.kind)} isFirst=${!place} asking=${asking} />`;
  return html`
    <main class="home" aria-busy=${!asking.isFresh || asking.busy}>
      <header>
        <h1 tabindex="-1" ref=${heading}><${Pixels} rows=${LOGO} /><span class="unseen">doorprize</span></h1>
        ${(home.news.length ? home.news : [TAGLINE]).map((line) => html`<p><bdi>${line}</bdi></p>`)}
        ${asking.notice && html`<p class="good" role="status"><bdi>${asking.notice}</bdi></p>`}
      </header>
      ${asking.error && html`<${Alert}>${asking.error}<//>`}
      <${MovingNotice} home=${home} />
      <${Items} items=${[...home.waiting, ...resumable, home.lately].filter(Boolean)} asking=${asking} label="Waiting for you" />
      ${games.map(poster)}
      <section class="daily">
        <h2>Today</h2>
        <p>${home.today.detail}</p>
        <${Items} items=${home.dailies} asking=${asking} label="Today's games" />
      </section>
      <nav class="links" aria-label="More">
        ${tiles.map(({ address, icon, label, detail }) => html`<a href=${address}><${Icon} name=${icon} /><bdi>${detail || label}</bdi></a>`)}
      </nav>
      <div class="pair">${home.links.map(({ address, icon, label }) => !icon && html`<a class="aside-link" href=${address}>${label}</a>`)}</div>
      <${BackupReminder} home=${home} />
      <p class="credit">After Joe Wasserman's Greed and Al Lawrence's Concentration.</p>
    </main>
  `;
}

export function Home({ place }) {
  const asking = useAsking(place, lastHome);
  const { dialog, error, isFresh } = asking;
  useEffect(() => void (isFresh && remember(dialog)), [dialog]);
  if (dialog) return html`<${Layout} home=${dialog} asking=${asking} />`;
  return error && html`<${Screen} title="doorprize" error=${error} />`;
}
