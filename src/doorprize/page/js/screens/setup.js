// Choosing the players, the rules and the aids for a game of Greed on this device, for its score pad, or for a race.

import { capital, html, remembered, useAction, useEffect, useState } from "../ui.js";
import { SITE } from "../place.js";
import { startGame } from "../router.js";
import { Field, GuestName, Options, Players, submitting, useRules } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";

const A_PERSON = ["", "A person", "Pass this device round. Not ranked."];
const described = (notes) => Object.entries(notes).map(([name, note]) => [name, capital(name), note]);
const opponents = ({ opponents, suggested }) =>
  opponents.map(({ name, note, portrait }) => [name, capital(name) + (name === suggested ? " · suggested" : ""), note, portrait]);

function Form({ me, title, note = "", wishes, label, children }) {
  const [rules, ruling] = useRules(me);
  const { error, run } = useAction();
  const start = ({ name }) => startGame({ game: "greed", rules, name, ...wishes() }, { replace: true });
  const [edited] = useState(rules.includes("="));
  const [first, ...rest] = children;
  return html`
    <${Screen} title=${title} note=${note} error=${error}>
      <form class="stack" onSubmit=${submitting((fields) => run(() => start(fields)))}>
        ${edited && ruling}
        ${first}
        ${!edited && ruling}
        ${rest}
        <div class="actions"><button class="button primary">${label}</button></div>
      </form>
    <//>
  `;
}

export function Setup({ me, part }) {
  const [players, setPlayers] = useState([{ program: part ? "" : me.games.greed.suggested, name: "" }]);
  const [aids, setAids] = useState(Object.keys(me.aids).filter((aid) => me.switches[aid]));
  const toggle = (aid) => setAids(aids.includes(aid) ? aids.filter((each) => each !== aid) : [...aids, aid]);
  const alone = players.length === 1 && players[0].program;
  const wishes = () => ({ players: players.map(({ program, name }) => program || name), aids });
  const opponent = html`<${Options}
    legend="Opponent"
    options=${[...opponents(me.games.greed), A_PERSON]}
    value=${alone}
    onChange=${(program) => setPlayers([{ program, name: "" }])}
  />`;
  return html`
    <${Form} me=${me} title="A game of Greed" note=${me.games.greed.level} label="Play" wishes=${wishes}>
      <div class="stack">
        ${alone && opponent}
        ${players.some(({ program }) => !program) && html`<${GuestName} me=${me} />`}
        <${Players} legend="You play with" players=${players} shown=${!alone} most=${7} me=${me} onChange=${setPlayers} />
      </div>
      ${players.length === 1 && html`<${Options} legend="Coaching (such games are not ranked)" options=${described(me.aids)} value=${aids} onChange=${toggle} />`}
    <//>
  `;
}

export function PadSetup({ me }) {
  const [players, setPlayers] = useState(() => JSON.parse(remembered("local", "pad") ?? '[{"name":""},{"name":""}]'));
  useEffect(() => void remembered("local", "pad", JSON.stringify(players)), [players]);
  const waiting = me.unfinished.find((each) => each.real_dice);
  function wishes() {
    const [name, ...others] = players.map((each, place) => each.name.trim() || `Player ${place + 1}`);
    return { real_dice: true, name, players: others };
  }
  return html`
    <${Form} me=${me} title="Score pad" note="and adviser, for real dice" label="Start" wishes=${wishes}>
      <div class="stack">
        ${waiting && html`<a class="button" href="/game/${waiting.id}"><span>Resume <bdi>${waiting.title}</bdi></span></a>`}
        <${Players} legend="Players, in order of play" players=${players} least=${2} most=${8} onChange=${setPlayers} />
      </div>
      <p class="prompt">Tap in each turn's total. Or tap in the dice, for advice on any throw and a review at the end.</p>
    <//>
  `;
}

export function RaceSetup({ me }) {
  const [game, race] = ["concentration-race", me.games["concentration-race"]];
  const [opponent, setOpponent] = useState(race.suggested);
  const { error, run } = useAction();
  const waiting = me.unfinished.find((each) => each.kind === game && each.clock === "none");
  const start = ({ name, friend }) => startGame({ game, name, players: [opponent || friend] }, { replace: true });
  return html`
    <${Screen} title="The race" note="Concentration for two" error=${error}>
      <form class="stack" onSubmit=${submitting((fields) => run(() => start(fields)))}>
        <p>Take turns on one board. The first to guess the number wins.</p>
        ${waiting && html`<a class="button" href="/game/${waiting.id}"><span>Resume <bdi>${waiting.title}</bdi></span></a>`}
        <${Options} legend="Opponent" options=${[...opponents(race), A_PERSON]} value=${opponent} onChange=${setOpponent} />
        ${!opponent && html`<${GuestName} me=${me} /><${Field} label="Their name" name="friend" maxlength="20" />`}
        ${!SITE && html`<a class="aside-link" href="/invite/race">Or invite someone on their own device</a>`}
        <div class="actions"><button class="button primary">Race</button></div>
      </form>
    <//>
  `;
}
