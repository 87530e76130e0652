// Which screen belongs to which address, besides Home. Any address that is not listed here is a dialog's.
import { html } from "./ui.js";
import { SITE } from "./place.js";
import { AlertsScreen } from "./alerts/offer.js";
import { DialogScreen } from "./dialogs/screen.js";
import { Game } from "./play/screen.js";
import { Device, Move } from "./screens/device.js";
import { Review } from "./screens/review.js";
import { SheetToKeep } from "./screens/sheet.js";

export { Solving } from "./dialogs/solving.js";

/** @type {[RegExp, Function][]} */
const ROUTES = [
  [/^\/game\/(\d+)$/, Game],
  [/^\/game\/(\d+)\/review$/, Review],
  [/^\/game\/(\d+)\/sheet$/, SheetToKeep],
];
if (SITE) ROUTES.push([/^\/device$/, Device], [/^\/device\/move$/, Move]);
else ROUTES.push([/^\/account\/alerts$/, AlertsScreen]);

export function Routed({ place, me, ask }) {
  const [pattern, Shown] = ROUTES.find(([each]) => each.test(place.path)) ?? [/^/, DialogScreen];
  return html`<${Shown} id=${pattern.exec(place.path)?.[1]} place=${place} me=${me} ask=${ask} />`;
}
