// Labelled controls.

import { capital, html, remembered, useState } from "../ui.js";
import { SITE, within } from "../place.js";
import { Portrait } from "./portrait.js";
import { Tool } from "./screen.js";

export const Field = ({ label, ...input }) =>
  html`<label class="field"><span>${label}</span><input ...${input} /></label>`;

/** Each option is a value, a title, a note and perhaps a portrait. Given a list as its `value`, it lets several be chosen. */
export const Options = ({ legend, options, value, onChange }) => html`
  <fieldset class="options">
    <legend>${legend}</legend>
    ${options.map(
      ([each, title, note, portrait]) => html`<label>
        <input
          type=${Array.isArray(value) ? "checkbox" : "radio"}
          name=${legend}
          checked=${[value].flat().includes(each)}
          onChange=${() => onChange(each)}
        />
        ${portrait && html`<${Portrait} ...${portrait} />`}
        <span><b>${title}</b>${note && html`<small>${note}</small>`}</span>
      </label>`,
    )}
  </fieldset>
`;

export const rulesOptions = (me) =>
  Object.entries(me.rules).map(([name, { title, note }]) => [name, title, note]);

/** A form's submit handler, given its fields by name. @param {(fields: any) => void} action */
export const submitting = (action) => (event) => {
  event.preventDefault();
  action(Object.fromEntries(new FormData(event.target)));
};

/** Each option is a value and its words. */
export const Select = ({ label, options, unseen = false, ...select }) => html`
  <label class="field">
    <span class=${unseen ? "unseen" : null}>${label}</span>
    <select ...${select}>${options.map(([value, words]) => html`<option value=${value}>${words}</option>`)}</select>
  </label>
`;

/** The rules that were last in the editor come first. Gives their value, and the control. */
export function useRules(me, others = [], usual = "") {
  const edited = remembered("session", "rules");
  const [rules, setRules] = useState(usual || edited || "greed");
  const options = [...(edited ? [[edited, "Your house rules", "From the editor."]] : []), ...rulesOptions(me), ...others];
  const asked = rules in me.rules ? encodeURIComponent(rules) : rules === edited ? rules : "";
  return [rules, html`<div class="ruling">
    <${Select} label=${others.length ? "Game" : "Rules"} options=${options} value=${rules} onChange=${(event) => setRules(event.target.value)} />
    <a class="button" href="/rules?${asked}" onClick=${() => remembered("session", "ruling for", within().pathname)}>Change</a>
    <small>${options.find(([value]) => value === rules)?.[2]}</small>
  </div>`];
}

/** Seats to add, name and remove. With `me`, they may be computers. */
export function Players({ legend, players, onChange, me, least = 1, most, shown = true }) {
  const change = (place, changes) => onChange(players.with(place, { ...players[place], ...changes }));
  const kinds = me && [["", "A person"], ...Object.keys(me.opponents).map((name) => [name, capital(name)])];
  const seat = ({ program, name }, place) => html`<div class="seat">
    ${me && html`<${Select} unseen label="Player ${place + 2}" options=${kinds} value=${program} onChange=${(event) => change(place, { program: event.target.value })} />`}
    ${!program && html`<label class="field">
      <input aria-label="Name ${place + 1}" placeholder="Name" maxlength="20" value=${name} onInput=${(event) => change(place, { name: event.target.value })} />
    </label>`}
    ${players.length > least && html`<${Tool} icon="close" label="Remove" onClick=${() => onChange(players.toSpliced(place, 1))} />`}
  </div>`;
  return html`
    ${shown && html`<fieldset class="seats"><legend>${legend}</legend>${players.map(seat)}</fieldset>`}
    ${players.length < most && html`<button class="button" type="button" onClick=${() => onChange([...players, { program: "", name: "" }])}>Add a player</button>`}
  `;
}

/** A guest is asked what to be called, and it is remembered. */
export const GuestName = ({ me }) =>
  (me.guest || SITE) && html`<${Field} label="Your name, if you like" name="name" maxlength="20" defaultValue=${remembered("local", "name")} onInput=${(event) => remembered("local", "name", event.target.value)} />`;
