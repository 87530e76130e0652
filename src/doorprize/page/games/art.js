// Each game's picture on Home. It is apart from the games themselves, which Home does not wait for.
import { html } from "../js/ui.js";
import { Die } from "./greed/die.js";

export const ART = {
  greed: () => [1, 5, 4].map((face) => html`<${Die} face=${face} />`),
  concentration: () => html`<i>A</i><i class="up">300</i><i class="up">300</i><i>D</i>`,
};
