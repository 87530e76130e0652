// A turn's total while it is being put together, as text such as "300+50".

import { commas } from "../../../js/ui.js";

const LONGEST = 120; // characters
const TOO_MANY_DIGITS = /\d{10}/;

const partsOf = (text) => (text.match(/-?\d+/g) ?? []).map(Number);

export const sumOf = (text) => partsOf(text).reduce((sum, part) => sum + part, 0);

/** Such as "1,000 + 50 − 25". */
export const inFull = (text) =>
  text.replace(/\d+/g, (part) => commas(Number(part))).replaceAll("+", " + ").replace(/(.)-/g, "$1 − ").replace("-", "−");

/** Returns the text after a press that edits it, or null for any other press. */
export function edited(text, intent) {
  const [verb, what] = intent.split(" ");
  const withoutASign = text.replace(/[-+]$/, "");
  const fitting = (longer) => (longer.length > LONGEST || TOO_MANY_DIGITS.test(longer) ? text : longer);
  switch (verb) {
    case "amount":
      return fitting(text && text === withoutASign ? `${text}+${what}` : text + what);
    case "digit":
    case "letter":
      return fitting(text + what);
    case "sign":
      return withoutASign || what === "-" ? withoutASign + what : "";
    case "space":
      return withoutASign && `${withoutASign}+`;
    case "rub":
      return text.slice(0, -1);
    case "undo":
      return text.replace(/[-+]?[^-+]*$/, ""); // It takes back the last part.
    default:
      return null;
  }
}
