// What both games have around the play: the menu, the help, and the ending.

import { html, useAction } from "../ui.js";
import { post, useLoaded } from "../server.js";
import { go } from "../router.js";
import { Graph } from "../parts/graph.js";
import { Page } from "../parts/page.js";
import { Alert, Dialog, Question } from "../parts/screen.js";

/** @param {object} what */
export const startGame = async (what) => go(`/game/${(await post("games", what, true)).id}`);

export const noteOf = (game, ...facts) =>
  [...facts, game.unranked && `unranked: ${game.unranked}`].filter(Boolean).join(" · ");

export const Asked = ({ sitting }) =>
  sitting.question &&
  html`<${Question} text=${sitting.question.text} onAnswer=${(agreed) => sitting.answer(agreed)} />`;

export const Proof = ({ game, over }) =>
  html`<p class="proof">
    ${over && game.secret ? `Secret ${game.secret}` : (game.fresh || over) && `Hash ${game.hash}`}
  </p>`;

export function GameMenu({ sitting, cost, onClose, children }) {
  function giveUp() {
    onClose();
    sitting.ask(`Give up? ${cost}`, () => sitting.move({ do: "resign" }));
  }
  return html`
    <${Dialog} title="This game" onClose=${onClose}>
      ${children}
      <div class="pair">
        <a class="button" href="/game/${sitting.game.id}/check">Dice check</a>
        ${!sitting.game.view.over && html`<button class="button danger" onClick=${giveUp}>Give up</button>`}
      </div>
    <//>
  `;
}

export function HelpDialog({ topic, keys, onClose, children }) {
  const { data } = useLoaded(`help/${topic}`);
  return html`
    <${Dialog} title="How to play" onClose=${onClose}>
      <${Page} page=${data?.page} />
      <p class="keyboard">${keys}</p>
      ${children}
    <//>
  `;
}

export function Ending({ game, again = "Play again", onAgain = () => startGame({ id: game.id }), children }) {
  const { data } = useLoaded(`games/${game.id}/review?brief=1`);
  const { error, run } = useAction();
  return html`
    <section class="ending" aria-label="The result">
      ${children} ${data?.chances && html`<${Graph} chances=${data.chances} notes=${data.notes} />`}
      <p class="verdict">${data?.verdict}</p>
      ${error && html`<${Alert}>${error}<//>`}
    </section>
    <div class="actions">
      <a class="button" href="/game/${game.id}/review">Review</a>
      <button class="button primary" onClick=${() => run(onAgain)}>${again}</button>
    </div>
  `;
}
