// Each game as Home shows it.
import { html } from "../js/ui.js";
import { Die } from "./greed/die.js";

export const POSTERS = {
  greed: {
    blurb: "Six dice, first to 10,000.",
    more: { href: "/greed", label: "Options" },
    Art: () => [1, 5, 4].map((face) => html`<${Die} face=${face} />`),
  },
  concentration: {
    blurb: "Match boxes to uncover a tricky five-digit number.",
    more: { href: "/race", label: "Race" },
    Art: () => html`<i>A</i><i class="up">300</i><i class="up">300</i><i>D</i>`,
  },
};
