// The fields of a form. Each shows the value that its `asking` holds, so what is sent is what is on the screen.
import { classes, html, useEffect, useRef, useState } from "../ui.js";
import { Portrait } from "../parts/portrait.js";
import { isSecret } from "./asking.js";

const EXACT = { autocapitalize: "none", autocomplete: "off", spellcheck: false };
const TYPING = {
  words: {},
  digits: { inputmode: "numeric", autocomplete: "off" },
  code: { ...EXACT, autocapitalize: "characters" },
  exact: EXACT,
  account: { ...EXACT, autocomplete: "username" },
  password: { ...EXACT, autocomplete: "current-password" },
  "new password": { ...EXACT, autocomplete: "new-password" },
};

function Text({ field, asking }) {
  const [isShown, setShown] = useState(false);
  function onKeyDown(event) {
    const button = field.button?.icon ? null : field.button;
    if (event.key !== "Enter" || !(button || field.reshapes)) return;
    event.preventDefault(); // Enter here is about this field, and does not submit the whole form.
    if (button) asking.press(button);
    else asking.refresh();
  }
  return html`
    <label class="field">
      <span class=${field.same_row ? "unseen" : null}>${field.label}</span>
      <input
        name=${field.name}
        type=${isSecret(field) && !isShown ? "password" : "text"}
        value=${asking.values[field.name]}
        maxlength=${field.longest}
        placeholder=${field.example || null}
        aria-invalid=${Boolean(field.problem)}
        onInput=${({ target }) => asking.set(field, target.value)}
        onChange=${() => field.reshapes && asking.refresh()}
        onKeyDown=${onKeyDown}
        ...${TYPING[field.holds]}
      />
    </label>
    ${isSecret(field) && html`<button class="button" type="button" onClick=${() => setShown(!isShown)}>${isShown ? "Hide" : "Show"}</button>`}
  `;
}

function choose(field, asking, value) {
  asking.set(field, value);
  if (field.reshapes) asking.refresh();
}

const Picker = ({ field, asking }) => html`
  <label class="field">
    <span>${field.label}</span>
    <select value=${asking.values[field.name]} onChange=${({ target }) => choose(field, asking, target.value)}>
      ${field.options.map(({ value, label }) => html`<option key=${value} value=${value}>${label}</option>`)}
    </select>
  </label>
`;

const Radio = ({ field, asking, value }) => html`
  <input type="radio" name=${field.name} checked=${asking.values[field.name] === value} onChange=${() => choose(field, asking, value)} />
`;

function Gallery({ field, asking }) {
  const list = useRef(null);
  // The list is taller than a phone, and the form's main button acts on whichever is chosen.
  useEffect(() => void list.current.querySelector(":checked")?.parentElement.scrollIntoView({ block: "nearest" }), []);
  return html`
    <fieldset class="options" ref=${list}>
      <legend>${field.label}</legend>
      ${field.options.map(({ value, label, note, portrait, tag }) => html`<label>
        <${Radio} field=${field} asking=${asking} value=${value} />
        ${portrait && html`<${Portrait} ...${portrait} />`}
        <span><b>${label}${tag && ` · ${tag}`}</b><small>${note}</small></span>
      </label>`)}
    </fieldset>
  `;
}

const Tabs = ({ field, asking }) => html`
  <fieldset class="tabs">
    <legend class="unseen">${field.label}</legend>
    ${field.options.map(({ value, label }) => html`<label>
      <${Radio} field=${field} asking=${asking} value=${value} />
      ${label}
    </label>`)}
  </fieldset>
`;

const Switch = ({ field, asking }) => html`
  <div class="options alone">
    <label>
      <input type="checkbox" checked=${Boolean(asking.values[field.name])} onChange=${({ target }) => asking.set(field, target.checked ? "on" : "")} />
      <span><b>${field.label}</b><small>${field.note}</small></span>
    </label>
  </div>
`;

function controlFor(field) {
  if (field.type === "text") return Text;
  if (field.type === "switch") return Switch;
  if (field.leads) return Tabs;
  return field.spread_out ? Gallery : Picker;
}

export function Field({ field, asking }) {
  return html`<${controlFor(field)} field=${field} asking=${asking} />`;
}

/** What is said under a field, unless the field says it itself. */
export function FieldNote({ field, asking }) {
  if (field.type === "switch" || field.spread_out) return null;
  const note = field.note ?? field.options.find(({ value }) => value === asking.values[field.name])?.note;
  return html`<small class=${classes(field.problem && "alert")} aria-live="polite">${field.problem || note}</small>`;
}
