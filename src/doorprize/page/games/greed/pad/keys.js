// The score pad's keys: amounts that add up, digits for any other number, and dice.

import { commas, html } from "../../../js/ui.js";
import { Icon } from "../../../js/parts/icon.js";
import { Die } from "../die.js";

// Any total up to 4,000 in steps of 50 is two of these at most.
const AMOUNTS = [...Array.from({ length: 20 }, (_, step) => 50 * (step + 1)), 1500, 2000, 2500, 3000];
const FACES = [1, 2, 3, 4, 5, 6];

/** Returns the attributes of a button that presses this intent. */
export const pressing = (sitting, intent) => ({ onClick: () => sitting.press(intent), "aria-disabled": sitting.waiting });

const Amounts = ({ sitting }) => html`
  <div class="pad-keys amounts">
    ${AMOUNTS.map((points) => html`
      <button class="piece" aria-label="+${commas(points)}" ...${pressing(sitting, `amount ${points}`)}>${commas(points)}</button>
    `)}
  </div>
`;

function Digits({ sitting }) {
  const key = (intent, face, label = face) => html`<button class="piece" aria-label=${label} ...${pressing(sitting, intent)}>${face}</button>`;
  const digits = (...faces) => faces.map((face) => key(`digit ${face}`, face));
  return html`
    <div class="pad-keys digits">
      ${digits(1, 2, 3)}${key("rub", html`<${Icon} name="rub" />`, "Rub out")}
      ${digits(4, 5, 6)}${key("sign +", "+", "Plus")}
      ${digits(7, 8, 9)}${key("sign -", "−", "Minus")}
      ${digits("00", 0, "000")}
    </div>
  `;
}

function Dice({ sitting }) {
  const faces = [...sitting.hand.faces].map(Number);
  const slots = Array.from({ length: sitting.view.left }, (_, place) => {
    if (place >= faces.length) return html`<div class="place empty"></div>`;
    return html`<div class="place kept"><${Die} face=${faces[place]} /></div>`;
  });
  const keys = FACES.map((face) => html`
    <button class="place piece" aria-label="Add a ${face}" ...${pressing(sitting, `face ${face}`)}>
      <${Die} face=${face} />
    </button>
  `);
  return html`
    <div class="pad-keys faces">
      <div class="row" role="img" aria-label="So far: ${faces.length ? faces.join(" ") : "none"}">${slots}</div>
      <div class="row">${keys}</div>
    </div>
  `;
}

const KEYS = { amounts: Amounts, digits: Digits, dice: Dice };

export function Keys({ sitting }) {
  const { correcting, tab } = sitting.hand;
  const shown = tab in KEYS && !(correcting && tab === "dice") ? tab : "amounts";
  const tabTo = (name, label) => html`<button aria-pressed=${shown === name} ...${pressing(sitting, `tab ${name}`)}>${label}</button>`;
  return html`
    <section class="felt entry" aria-label=${correcting ? "The right total" : "This turn"}>
      <div class="tabs">
        ${tabTo("amounts", "Amounts")}${tabTo("digits", "Any number")}
        ${correcting ? html`<button ...${pressing(sitting, "none")}>No turn</button>` : tabTo("dice", "Dice")}
      </div>
      <${KEYS[shown]} sitting=${sitting} />
    </section>
  `;
}
