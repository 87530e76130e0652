// Which screen belongs to which address, besides Home. Any address that is not listed here is a dialog's.
import { html, useFetched } from "./ui.js";
import { SITE } from "./place.js";
import { DialogScreen } from "./dialogs/screen.js";
import { Screen } from "./parts/screen.js";
import { Game } from "./play/screen.js";
import { Review } from "./screens/review.js";

export { Solving } from "./dialogs/solving.js";

/** A screen that few visits need, and that is therefore fetched only when it is opened. */
const fetchedWhenWanted = (fetchModule, name) => (props) => {
  const { module, error } = useFetched(fetchModule);
  if (module) return html`<${module[name]} ...${props} />`;
  return error && html`<${Screen} title="Sorry" error=${error} />`;
};
const AlertsScreen = fetchedWhenWanted(() => import("./alerts/switch.js"), "AlertsScreen");
const SheetToKeep = fetchedWhenWanted(() => import("./screens/sheet.js"), "SheetToKeep");
const Device = fetchedWhenWanted(() => import("./screens/device.js"), "Device");
const Move = fetchedWhenWanted(() => import("./screens/device.js"), "Move");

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
