// What is shown over any game: a question, the help, advice, and the dice check.

import { capital, classes, html, useEffect, useState } from "../ui.js";
import { useKeys } from "../input.js";
import { post, useLoaded } from "../server.js";
import { Page } from "../parts/page.js";
import { Link } from "../parts/share.js";
import { muted, switchSound } from "./effects.js";
import { Dialog } from "../parts/screen.js";

const TURNS = { left: -1, up: -1, right: 1, down: 1 };
const LOOKS = { yes: "primary", resign: "danger" };

/** The first choice changes nothing, and has the focus. */
function Choices({ choices, onAnswer, children }) {
  useKeys(
    (key) => {
      const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".choices button")]);
      const at = buttons.findIndex((each) => each === document.activeElement);
      const named = choices.find((each) => each.key.toLowerCase() === key)?.intent;
      if (key in TURNS) buttons.at((Math.max(at, 0) + TURNS[key]) % buttons.length)?.focus();
      else if (named || key === "." || key === "backspace") onAnswer(named ?? "no");
      else return false;
      return true;
    },
    { inDialog: true },
  );
  return html`<div class=${classes("choices", choices.length > 2 || children ? "stack" : "pair")}>
    ${choices.map(
      ({ intent, key, label }, place) => html`
        <button class=${classes("button", LOOKS[intent])} autofocus=${!place} onClick=${() => onAnswer(intent)}>
          ${/ o(n|ff)$/.test(intent) ? `Turn the ${label}` : capital(label)}<kbd aria-hidden="true">${key}</kbd>
        </button>
      `,
    )}
    ${children}
  </div>`;
}

export function Question({ sitting }) {
  if (!sitting.question) return null;
  const { text, choices, local } = sitting.question;
  const answer = (intent) => sitting.question && sitting.answer(intent);
  const title = choices.some(({ intent }) => intent === "yes") ? "Are you sure?" : "This game";
  const sounds = html`<button class="button" onClick=${() => (switchSound(), sitting.changed())}>Turn the sound ${muted() ? "on" : "off"}</button>`;
  return html`
    <${Dialog} key=${text} title=${title} onClose=${() => answer("no")}>
      <p role="alert">${text}</p>
      <${Choices} choices=${choices} onAnswer=${answer} children=${local === "menu" && sounds} />
    <//>
  `;
}

function DiceCheck({ id }) {
  const { data } = useLoaded(`games/${id}/check`);
  const record = useLoaded(data?.exportable ? `games/${id}/record` : null).data;
  const download = html`
    <p>To check it for yourself, take the record to <code>doorprize verify</code></p>
    <a class="button" href="data:application/json,${encodeURIComponent(JSON.stringify(record))}" download="doorprize-${id}.json">Download the record</a>
  `;
  return html`<${Page} page=${data?.page} />${record && download}`;
}

function Sharing({ id }) {
  const [made, setMade] = useState(null);
  useEffect(() => void post(`games/${id}/share`, {}, { repeatable: true }).then(setMade, ({ message }) => setMade({ message })), []);
  return html`<p>${made?.message ?? "Anyone with this link can watch the game, and see its review afterwards."}</p>
    ${made?.code && html`<${Link} link=${made.link} path="watch/${made.code}" />`}`;
}

function Help({ frame }) {
  const { data } = useLoaded(`games/${frame.id}/help`);
  return html`<${Page} page=${data?.page} /><div class="keyboard"><${Page} page=${data?.keys} /></div>`;
}

export function Aside({ sitting, Chart }) {
  const { aside, frame } = sitting;
  const onward = (label, to = "") => html`
    <div class="actions">
      <button class="button primary" autofocus onClick=${() => sitting.set({ aside: to })}>${label}</button>
    </div>
  `;
  const [title, ...inside] = {
    help: ["How to play", html`<${Help} frame=${frame} />`, Chart && onward("See the digits", "chart")],
    chart: ["The digits", html`<p class="chart-words">The hidden number is drawn in these shapes. Have a good look: they are meant to be tricky.</p><${Chart} />`, onward("To the game")],
    share: ["Share", html`<${Sharing} id=${frame.id} />`],
    check: [frame.check_label, html`<${DiceCheck} id=${frame.id} />`],
  }[aside] ?? [frame.real_dice ? "Advice" : "Hint", html`<div class="advice"><${Page} page=${aside} /></div>`];
  return aside && html`<${Dialog} key=${title} title=${title} onClose=${() => sitting.set({ aside: "" })}>${inside}<//>`;
}
