// Which screen belongs to which address, besides Home.
import { html } from "./ui.js";
import { SITE } from "./place.js";
import { Screen } from "./parts/screen.js";
import { Solving } from "./parts/solving.js";
import { Game } from "./play/screen.js";
import { Account } from "./screens/account.js";
import { Device, Move } from "./screens/device.js";
import { Invite, Join, Watch } from "./screens/invite.js";
import { Practice } from "./screens/practice.js";
import { Help, History, Scores } from "./screens/reading.js";
import { Review } from "./screens/review.js";
import { Rules } from "./screens/rules.js";
import { PadSetup, RaceSetup, Setup } from "./screens/setup.js";

export { Solving };

/** @type {[RegExp, Function][]} */
const WITH_A_SERVER = [
  [/^\/invite\/?(race)?$/, Invite],
  [/^\/join\/([\w-]+)$/, Join],
  [/^\/watch\/([\w-]+)$/, Watch],
  [/^\/account$/, Account],
];
/** @type {[RegExp, Function][]} */
const ROUTES = [
  [/^\/greed\/?(people)?$/, Setup],
  [/^\/race$/, RaceSetup],
  [/^\/game\/(\d+)$/, Game],
  [/^\/game\/(\d+)\/review$/, Review],
  [/^\/scores\/?([\w-]*)$/, Scores],
  [/^\/rules$/, Rules],
  [/^\/history$/, History],
  [/^\/practice\/?([\w-]*)$/, Practice],
  [/^\/(pad|adviser)$/, PadSetup],
  [/^\/help\/?([\w-]*)$/, Help],
];
if (SITE) ROUTES.push([/^\/device$/, Device], [/^\/device\/move$/, Move]);
else ROUTES.push(...WITH_A_SERVER);

const Missing = () => html`<${Screen} title="Not found" ><p>There is no such page.</p><a class="button primary" href="/">To the games</a><//>`;

export function Routed({ path, ...props }) {
  const [pattern, Shown] = ROUTES.find(([each]) => each.test(path)) ?? [/^/, Missing];
  return html`<${Shown} key=${path} part=${pattern.exec(path)?.[1]} ...${props} />`;
}
