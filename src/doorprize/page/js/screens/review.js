// The review of a finished game, with a replay of it move by move.
import { html, useState } from "../ui.js";
import { useKeys } from "../input.js";
import { useLoaded } from "../server.js";
import { GAMES } from "../../games/catalogue.js";
import { Graph, ownMistakes } from "../parts/graph.js";
import { Page } from "../parts/page.js";
import { Refused, Screen, Tool } from "../parts/screen.js";
import { Verdict } from "../play/ending.js";

const STEPS = { left: -1, right: 1 };

/** The view after a move. A very long game comes a part at a time, and the review has only the first part. */
function useView(review, id, move) {
  const place = move % review.views.length;
  const first = move - place;
  const laterPart = useLoaded(first ? `games/${id}/review?first=${first}` : null).data;
  return (laterPart ?? review).views[place];
}

function caption({ chances, moves, whose, words }, move) {
  const place = `Move ${move} of ${moves}`;
  if (!chances) return place;
  return `${place} · ${whose ? `${whose}'s` : "your"} chance ${words[move]}`;
}

function Replay({ review, id }) {
  const { chances, notes, own, moves } = review;
  const [at, setAt] = useState(1);
  const view = useView(review, id, at);
  const jump = (move) => setAt(Math.min(Math.max(move, 0), moves));
  const mistakes = ownMistakes(notes);
  const nextMistake = () => jump(mistakes.find((move) => move > at) ?? mistakes[0]);
  useKeys((key) => {
    if (key in STEPS) jump(at + STEPS[key]);
    return key in STEPS;
  });
  return html`
    ${chances && html`<${Graph} chances=${chances} notes=${notes} whose=${review.whose} even=${review.even} at=${at} onPick=${jump} />`}
    <div class="stepper">
      <${Tool} icon="back" label="Previous move" disabled=${at === 0} onClick=${() => jump(at - 1)} />
      <input type="range" min="0" max=${moves} value=${at} aria-label="Move" onInput=${({ target }) => jump(Number(target.value))} />
      <${Tool} icon="next" label="Next move" disabled=${at === moves} onClick=${() => jump(at + 1)} />
      ${mistakes.length > 0 && html`<button class="button" onClick=${nextMistake}>Next mistake</button>`}
    </div>
    <${GAMES[review.looks].Position} view=${view} own=${own} />
    <div class="talk" aria-live="polite">
      <p class="prompt">${caption(review, at)}</p>
      <p>${view.says}</p>
      ${notes[at] && html`<p class="advice">${keepingDiceTogether(notes[at].text)}</p>`}
    </div>
  `;
}

const keepingDiceTogether = (text) => text.replace(/(\d) (?=\d)/g, "$1\u00a0");

const Lesson = ({ topic, title }) => html`
  <a class="button primary" href="/practice/${topic}">A short lesson: ${title.toLowerCase()}</a>
`;

function Columns({ review, id }) {
  const replay = html`<div class="column"><${Replay} review=${review} id=${id} /></div>`;
  const findings = html`<div class="column">
    <${Verdict} review=${review} />
    ${review.lesson && html`<${Lesson} ...${review.lesson} />`}
    <${Page} page=${review.page} />
  </div>`;
  const hasASheet = review.page.blocks.some(({ kind }) => kind === "sheet");
  // With no chances to follow, the places and the sheet tell more than the replay does.
  return hasASheet && !review.chances ? [findings, replay] : [replay, findings];
}

export function Review({ id }) {
  const { data, error, signedOut } = useLoaded(`games/${id}/review`);
  if (signedOut) return html`<${Refused} title="Signed out" words=${error} signIn="/account/sign-in?game=${id}" />`;
  return html`
    <${Screen} kind="review" title="Review" note="game ${id}" back="/game/${id}" error=${error}>
      ${!data && !error && html`<p class="prompt" role="status">Going over the game…</p>`}
      ${data && html`<${Columns} review=${data} id=${id} />`}
    <//>
  `;
}
