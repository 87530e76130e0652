// A dialog's buttons, and lists of them.
import { classes, html } from "../ui.js";
import { Icon } from "../parts/icon.js";

/** The hidden control that makes the label around it ask for a file. */
export function FileInput({ onChosen }) {
  async function choose({ target }) {
    await onChosen(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  }
  return html`<input class="unseen" type="file" onChange=${choose} />`;
}

/** A link if it only leads somewhere, so that it can be opened in another tab. */
export function Pressable({ button, asking, children, ...attributes }) {
  if (button.address) return html`<a href=${button.address} ...${attributes}>${children}</a>`;
  if (button.takes_a_file) {
    return html`<label ...${attributes}>${children}<${FileInput} onChosen=${(file) => asking.press(button, file)} /></label>`;
  }
  return html`<button type="button" onClick=${() => asking.press(button)} ...${attributes}>${children}</button>`;
}

export function Button({ button, asking, isDead = false }) {
  if (button.icon) {
    return html`<${Pressable} button=${button} asking=${asking} class="round" aria-label=${button.label} title=${button.label}>
      <${Icon} name=${button.icon} />
    <//>`;
  }
  const look = classes("button", button.look === "main" && "primary", button.look === "danger" && "danger");
  return html`<${Pressable} button=${button} asking=${asking} class=${look} disabled=${isDead} aria-disabled=${isDead || null}><bdi>${button.label}</bdi><//>`;
}

export const Items = ({ items, asking, label = null }) => html`
  <ul class="history" aria-label=${label}>
    ${items.map((item) => html`<li key=${item.address || item.word}>
      <${Pressable} button=${item} asking=${asking}>
        <span>
          <b class=${item.look === "urgent" ? "yours" : null}><bdi>${item.label}</bdi></b>
          ${item.note && html`<small><bdi>${item.note}</bdi></small>`}
        </span>
        ${item.detail && html`<span>${item.detail}</span>`}
        <${Icon} name="next" />
      <//>
    </li>`)}
  </ul>
`;
