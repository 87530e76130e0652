// Labelled controls.

import { html } from "../ui.js";
import { post } from "../server.js";

export const Field = ({ label, ...input }) =>
  html`<label class="field"><span>${label}</span><input ...${input} /></label>`;

/** @param {{legend: string, options: string[][], value: string, onChange: Function}} props Each option is a value, a title and a note. */
export const Options = ({ legend, options, value, onChange }) => html`
  <fieldset class="options">
    <legend>${legend}</legend>
    ${options.map(
      ([each, title, note]) => html`
        <label>
          <input type="radio" name=${legend} checked=${each === value} onChange=${() => onChange(each)} />
          <span><b>${title}</b>${note && html`<small>${note}</small>`}</span>
        </label>
      `,
    )}
  </fieldset>
`;

export const rulesOptions = (me) =>
  Object.entries(me.rules).map(([name, { title, note }]) => [name, title, note]);

export const COACHES = {
  tutor: ["Tutor", "Stops you before a real mistake."],
  meter: ["Meter", "Shows your chance of winning."],
};

export const saveCoach = (name, on) => post("preferences", { name, value: on ? "on" : "" }, true);

export const Coaches = ({ switches, onChange }) => html`
  <fieldset class="options">
    <legend>Coaching (such games are not ranked)</legend>
    ${Object.entries(COACHES).map(
      ([name, [title, note]]) => html`
        <label>
          <input
            type="checkbox"
            checked=${switches[name]}
            onChange=${(event) => onChange(name, event.target.checked)}
          />
          <span><b>${title}</b><small>${note}</small></span>
        </label>
      `,
    )}
  </fieldset>
`;

/** A form's submit handler, given its fields by name. @param {(fields: any) => void} action */
export const submitting = (action) => (event) => {
  event.preventDefault();
  action(Object.fromEntries(new FormData(event.target)));
};
