// What both games have around the play: the menu, the help, and the ending.

import { classes, html, useAction, useEffect, useState } from "../ui.js";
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

function DiceCheck({ id }) {
  const { data } = useLoaded(`games/${id}/check`);
  return html`
    <${Page} page=${data?.page} />
    ${
      data?.exportable &&
      html`
        <p>To check it without trusting this server, take the record to <code>doorprize verify</code></p>
        <a class="button" href="/api/games/${id}/record" download="doorprize-${id}.json"
          >Download the record</a
        >
      `
    }
  `;
}

export function GameMenu({ sitting, cost, onClose, children }) {
  const [checking, setChecking] = useState(false);
  if (checking)
    return html`<${Dialog} key="check" title="Dice check" onClose=${onClose}
      ><${DiceCheck} id=${sitting.game.id}
    /><//>`;

  function giveUp() {
    onClose();
    sitting.ask(`Give up? ${cost}`, () => sitting.move({ do: "resign" }));
  }
  return html`
    <${Dialog} title="This game" onClose=${onClose}>
      ${children}
      <div class="pair">
        <button class="button" onClick=${() => setChecking(true)}>Dice check</button>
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
  // These buttons take the place of others, so the second half of a double tap must not reach them.
  const [settled, setSettled] = useState(false);
  useEffect(() => void setTimeout(() => setSettled(true), 600), []);
  return html`
    <section class="ending" aria-label="The result">
      ${children} ${data?.chances && html`<${Graph} chances=${data.chances} notes=${data.notes} />`}
      <p class="verdict">${data?.verdict}</p>
      ${error && html`<${Alert}>${error}<//>`}
    </section>
    <div class=${classes("actions", !settled && "unsettled")}>
      <a class="button" href="/game/${game.id}/review">Review</a>
      <button class="button primary" onClick=${() => run(onAgain)}>${again}</button>
    </div>
  `;
}
