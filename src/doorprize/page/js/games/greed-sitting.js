// Greed's keys and pace. What each pick leads to, and whether it may be played, comes from the server.

import { announce, commas } from "../ui.js";
import { Sitting } from "./sitting.js";

const MS = { start: 1200, throw: 800, keep: 1800, bust: 1800, bank: 1300, resign: 0 };
const TUMBLE = 480;

export class GreedSitting extends Sitting {
  picks = [""]; // each is the places picked so far; the last can be taken back
  hint = null;
  #paced = this.game.opening ?? this.game.view; // the last view that was given its beats
  #meter = this.game.meter;

  /** It waits for the steps to be shown, or it would give the computer's turn away. */
  get meter() {
    if (!this.beats.length) this.#meter = this.game.meter;
    return this.#meter;
  }

  get draft() {
    return this.beats.length ? null : (this.game.drafts?.[this.places] ?? null);
  }

  get places() {
    return this.picks[this.picks.length - 1];
  }

  /** @override */
  moved() {
    this.picks = [""];
  }

  /** @override */
  beatsOf(steps) {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return steps.flatMap((view) => {
      const before = this.#paced;
      const own = view.actor === this.game.own && view.event !== "start";
      // One key skips both the player's own bank and the turn that answers it.
      const skip = 2 * before.sides[view.actor].turns + view.actor + +(own && view.event === "bank");
      const rolling = {
        ...view,
        sides: before.sides,
        event: "throw",
        banner: "",
        says: "",
        to_move: view.actor,
        over: false,
      };
      const beats = [];
      if (["throw", "bust"].includes(view.event) && !calm) {
        beats.push({ view: rolling, ms: TUMBLE, tumbling: true, skip: own ? undefined : skip });
      }
      if (own ? ["bust", "bank"].includes(view.event) : view.number || !view.mine) {
        // Another person sets their own pace, so what they did is shown only briefly.
        beats.push({
          view,
          ms: MS[view.event] * (this.game.company && view.event !== "bust" ? 0.5 : 1),
          skip,
        });
      }
      this.#paced = view;
      return beats;
    });
  }

  /** @override */
  describe(view) {
    const { draft } = this;
    const offers = draft?.offers.map((offer) => `${offer.name} for ${commas(offer.points)}`).join(", ");
    const next = this.beats.length ? "" : offers ? `${draft.reminder} On the table: ${offers}.` : view.prompt;
    return [view.says, view.reason, /^(LAST|ALL)/.test(view.banner) && view.banner, next]
      .filter(Boolean)
      .join(" ");
  }

  /** @override @param {string} key */
  obey(key) {
    const { draft, view } = this;
    if (view.over) return;
    if (!view.mine) return this.refuse("It is not your turn.");
    if (!draft) return key === "throw" ? this.move({ do: key }) : this.refuse("Throw first.");
    if (key === "throw" || key === "bank") {
      return draft.refusals[key]
        ? this.refuse(draft.refusals[key])
        : this.move({ do: key, keep: draft.keep });
    }
    if (key === "hint") return this.coach(() => this.send("hint", {}, (answer) => this.#showHint(answer)));
    if (key === "undo") return this.picks.length > 1 && this.picks.pop();
    const lead = draft.keys[key] ?? draft.taps[+key - 1] ?? { refusal: "There is no die in that place." };
    if (lead.refusal) return this.refuse(lead.refusal);
    this.picks.push(lead.to);
    announce(`${this.draft.banner} This turn ${commas(this.draft.total)}, with ${this.draft.left} to throw.`);
  }

  closeHint() {
    this.hint = null;
    this.changed();
  }

  #showHint({ page, unranked }) {
    this.hint = page;
    this.game.unranked = unranked;
    this.queue = [];
  }
}
