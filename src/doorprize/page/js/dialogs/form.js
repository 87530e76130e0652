// A form: its parts in sections and rows, and its buttons.
import { classes, html, useLayoutEffect, useRef } from "../ui.js";
import { Alert } from "../parts/screen.js";
import { Button } from "./buttons.js";
import { Field, FieldNote } from "./fields.js";

/** Split a list before each item that `begins` a new run. */
function runs(items, begins) {
  const found = /** @type {any[]} */ ([]);
  for (const [place, item] of items.entries()) {
    if (place === 0 || begins(item, items[place - 1])) found.push([]);
    found.at(-1).push(item);
  }
  return found;
}

const beginsARow = (part, before) => !part.same_row && !(part.type === "button" && before.type === "button");

function Row({ parts, asking }) {
  const [first] = parts;
  if (first.type === "note") return html`<p class="prompt" role="status">${first.text}</p>`;
  if (first.type === "button") return html`<div class="pair">${parts.map((part) => html`<${Button} button=${part} asking=${asking} />`)}</div>`;
  const { button } = parts.at(-1);
  const isShort = first.type === "text" && first.reshapes; // Such a value is a few figures, with room for its note beside it.
  return html`
    <div class=${classes("form-row", isShort && "short")}>
      <div class="controls">
        ${parts.map((field) => html`<${Field} key=${field.name} field=${field} asking=${asking} />`)}
        ${button && html`<${Button} button=${button} asking=${asking} />`}
      </div>
      <${FieldNote} field=${first} asking=${asking} />
    </div>
  `;
}

function Section({ parts, asking }) {
  const section = parts[0].type === "section" ? parts[0] : null;
  const rows = runs(parts.filter(({ type }) => type !== "section" && type !== "hidden"), beginsARow);
  const drawn = rows.map((row) => html`<${Row} key=${row[0].name ?? row[0].word ?? row[0].type} parts=${row} asking=${asking} />`);
  const details = useRef(null);
  // The dialog may unfold a section to show a problem, but never folds one that the player has opened.
  useLayoutEffect(() => void (section?.unfolded && details.current?.setAttribute("open", "")), [section?.unfolded]);
  if (!section?.title) return drawn;
  return html`<details ref=${details}>
    <summary>${section.title}</summary>
    ${section.note && html`<small>${section.note}</small>`}
    ${drawn}
  </details>`;
}

export function Form({ dialog, asking }) {
  const main = dialog.buttons.at(-1);
  function submit(event) {
    event.preventDefault();
    asking.press(main);
  }
  const problem = asking.error || dialog.problem;
  const notice = asking.notice || dialog.notice;
  return html`
    <form class=${classes("stack form", asking.busy && "pressed")} onSubmit=${submit} aria-busy=${asking.busy || asking.isRefreshing}>
      ${dialog.words && html`<p><bdi>${dialog.words}</bdi></p>`}
      ${dialog.warning && html`<p class="alert">${dialog.warning}</p>`}
      ${runs(dialog.parts, (part) => part.type === "section").map((parts) => html`<${Section} parts=${parts} asking=${asking} />`)}
      <div class="form-foot">
        ${problem && html`<${Alert}>${problem}<//>`}
        <p class="good" role="status">${!problem && notice}</p>
        <div class="actions">
          ${dialog.buttons.slice(0, -1).map((button) => html`<${Button} button=${button} asking=${asking} />`)}
          <button class="button primary">${main.label}</button>
        </div>
      </div>
    </form>
  `;
}
