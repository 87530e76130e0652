// A finished game, to step through.

import { html, useState } from "../ui.js";
import { useKeys } from "../input.js";
import { useLoaded } from "../server.js";
import { GAMES } from "../../games/catalogue.js";
import { Graph } from "../parts/graph.js";
import { Page } from "../parts/page.js";
import { Refused, Screen, Tool } from "../parts/screen.js";

function Stepper({ review, id }) {
  const { views, chances, notes, own, moves: last } = review;
  const [at, setAt] = useState(1);
  const first = at - (at % views.length); // a very long game comes a part at a time
  const view = (useLoaded(first ? `games/${id}/review?first=${first}` : null).data?.views ?? views)[at - first];
  const jump = (move) => setAt(Math.min(Math.max(move, 0), last));
  const errors = Object.keys(notes)
    .filter((move) => notes[move].own)
    .map(Number);
  const nextError = () => jump(errors.find((move) => move > at) ?? errors[0]);
  useKeys((key) => {
    const step = { left: -1, right: 1 }[key];
    if (step) jump(at + step);
    return Boolean(step);
  });
  return html`
    ${chances && html`<${Graph} chances=${chances} notes=${notes} whose=${review.whose} at=${at} onPick=${jump} />`}
    <div class="stepper">
      <${Tool} icon="back" label="Previous move" onClick=${() => jump(at - 1)} />
      <input
        type="range"
        min="0"
        max=${last}
        value=${at}
        aria-label="Move"
        onInput=${(event) => jump(+event.target.value)}
      />
      <${Tool} icon="next" label="Next move" onClick=${() => jump(at + 1)} />
      ${errors.length > 0 && html`<button class="button" onClick=${nextError}>Next error</button>`}
    </div>
    <div class="talk" aria-live="polite">
      <p class="prompt">Move ${at} of ${last}${chances && ` · ${review.whose ? `${review.whose}'s` : "your"} chance ${review.words[at]}`}</p>
      <p>${view.says}</p>
      ${notes[at] && html`<p class="alert">${notes[at].text}</p>`}
    </div>
    <${GAMES[review.looks].Position} view=${view} own=${own} />
  `;
}

export function Review({ id }) {
  const { data, error, signedOut } = useLoaded(`games/${id}/review`);
  if (signedOut) return html`<${Refused} title="Signed out" words=${error} signIn="/account/sign-in?game=${id}" />`;
  return html`
    <${Screen} kind="review" title="Review" note="game ${id}" back="/game/${id}" error=${error}>
      ${
        data &&
        html`
          <div class="column">
            ${data.lesson && html`<a class="button primary" href="/practice/${data.lesson.topic}">A short lesson: ${data.lesson.title.toLowerCase()}</a>`}
            <${Stepper} review=${data} id=${id} />
          </div>
          <div class="column">
            <p class="verdict">${data.whose && data.verdict && `${data.whose}: `}${data.verdict}</p>
            <${Page} page=${data.page} />
          </div>
        `
      }
    <//>
  `;
}
