// Labelled controls.

import { html } from "../ui.js";

export const Field = ({ label, ...input }) =>
  html`<label class="field"><span>${label}</span><input ...${input} /></label>`;

/** Each option is a value, a title and a note. Given a list as its `value`, it lets several be chosen. */
export const Options = ({ legend, options, value, onChange }) => html`
  <fieldset class="options">
    <legend>${legend}</legend>
    ${options.map(
      ([each, title, note]) => html`<label>
        <input
          type=${Array.isArray(value) ? "checkbox" : "radio"}
          name=${legend}
          checked=${[value].flat().includes(each)}
          onChange=${() => onChange(each)}
        />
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
