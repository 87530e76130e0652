// For a game with real dice: tap in the throw and the scores, and see the best move.

import { html, useEffect, useState } from "../ui.js";
import { post } from "../server.js";
import { Die } from "../../games/greed/table.js";
import { Field } from "../parts/forms.js";
import { Page } from "../parts/page.js";
import { Screen } from "../parts/screen.js";

const FACES = [1, 2, 3, 4, 5, 6];
const PAUSE = 350; // ms, so that a score is not judged while it is half typed

export function Adviser({ me }) {
  const [facts, setFacts] = useState({
    dice: "",
    you: "",
    them: "",
    turn: "",
    held: "",
    seat: "first",
    rules: "greed",
  });
  const [answer, setAnswer] = useState({});
  const set = (name, value) => setFacts((before) => ({ ...before, [name]: value }));
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      post("advice", facts, true)
        .catch((failure) => ({ error: failure.message }))
        .then((given) => wanted && setAnswer(given));
    const timer = setTimeout(facts.dice ? ask : () => setAnswer({}), PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [facts]);

  const bound = (name) => ({ value: facts[name], onInput: (event) => set(name, event.target.value) });
  const points = (name, label) =>
    html`<${Field} label=${label} inputmode="numeric" placeholder="0" ...${bound(name)} />`;
  const select = (name, label, options) =>
    html`<label class="field"
      ><span>${label}</span
      ><select ...${bound(name)}>
        ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select></label
    >`;
  const dice = [...facts.dice];
  return html`
    <${Screen} title="Adviser" note="for a game with real dice">
      <section class="felt adviser" aria-label="Your throw">
        <div class="row">
          ${FACES.map((_, place) =>
            dice[place]
              ? html`<button
                  class="place kept"
                  aria-label="Remove the ${dice[place]}"
                  onClick=${() => set("dice", dice.toSpliced(place, 1).join(""))}
                >
                  <${Die} face=${+dice[place]} />
                </button>`
              : html`<div class="place empty"></div>`,
          )}
        </div>
        <p>${dice.length < 6 ? "Tap each die that you threw." : "Tap a die above to take it back."}</p>
        <div class="row">
          ${FACES.map((face) => html`<button class="place" aria-label="Add a ${face}" disabled=${dice.length === 6} onClick=${() => set("dice", facts.dice + face)}><${Die} face=${face} /></button>`)}
        </div>
      </section>
      <div class="fields">
        ${points("you", "Your score")}${points("them", "Their score")}${points("turn", "Turn so far")}
        ${select("seat", "You went", [
          ["first", "First"],
          ["second", "Second"],
        ])}
        ${select("held", "Triple held", [["", "None"], ...FACES.map((face) => [face, `${face}s`])])}
        ${select(
          "rules",
          "Rules",
          Object.entries(me.rules).map(([name, { title }]) => [name, title]),
        )}
      </div>
      <div class="advice" aria-live="polite">
        ${answer.error && html`<p class="alert">${answer.error}</p>`}
        <${Page} page=${answer.page} />
      </div>
    <//>
  `;
}
