// A question over any game, and the game's menu, which is asked in the same way.
import { capital, classes, html } from "../ui.js";
import { useKeys } from "../input.js";
import { Modal } from "../parts/screen.js";
import { isMuted, switchSound } from "./effects.js";

const STEPS = { left: -1, up: -1, right: 1, down: 1 };
const CLOSING_KEYS = [".", "backspace"]; // The browser itself closes a modal on Escape.
const LOOKS = { yes: "primary", resign: "danger", discard: "danger" };

function moveFocus(step) {
  const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".choices button")]);
  const at = Math.max(buttons.findIndex((button) => button === document.activeElement), 0);
  buttons.at((at + step) % buttons.length)?.focus();
}

/** The first choice changes nothing, and has the focus. */
function Choices({ choices, onAnswer, children }) {
  function onKey(key) {
    const chosen = choices.find((choice) => choice.key.toLowerCase() === key);
    if (key in STEPS) moveFocus(STEPS[key]);
    else if (chosen) onAnswer(chosen.intent);
    else if (CLOSING_KEYS.includes(key)) onAnswer("no");
    else return false;
    return true;
  }
  useKeys(onKey, { inModal: true });
  const button = (choice, place) => html`
    <button class=${classes("button", LOOKS[choice.intent])} autofocus=${place === 0} onClick=${() => onAnswer(choice.intent)}>
      ${capital(choice.label)}<kbd aria-hidden="true">${choice.key}</kbd>
    </button>
  `;
  const fitsOneRow = choices.length <= 2 && !children;
  return html`<div class=${classes("choices", fitsOneRow ? "pair" : "stack")}>${choices.map(button)}${children}</div>`;
}

function SoundSwitch({ sitting }) {
  function onClick() {
    switchSound();
    sitting.changed();
  }
  return html`<button class="button" onClick=${onClick}>Turn sound ${isMuted() ? "on" : "off"}</button>`;
}

export function Question({ sitting }) {
  if (!sitting.question) return null;
  const { text, choices, askedBy } = sitting.question;
  function answer(intent) {
    if (sitting.question) sitting.answer(intent); // A modal also says that it has closed after it is answered.
  }
  const wantsAYes = choices.some(({ intent }) => intent === "yes");
  const soundSwitch = askedBy === "menu" && html`<${SoundSwitch} sitting=${sitting} />`;
  return html`
    <${Modal} key=${text} title=${wantsAYes ? "Are you sure?" : "This game"} onClose=${() => answer("no")}>
      <p role="alert">${text}</p>
      <${Choices} choices=${choices} onAnswer=${answer} children=${soundSwitch} />
    <//>
  `;
}
