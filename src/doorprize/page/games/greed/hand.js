// The dice that the player has picked from a throw, and what each press does to them.

import { announce, commas } from "../../js/ui.js";
import { sound } from "../../js/play/effects.js";

/** Picks follow the graph of drafts that the server sent, so no rule is known here. */
export class Hand {
  // Each pick adds the key of a draft, which is the places of its dice, so that the last can be taken back.
  picks = [""];

  constructor(sitting) {
    this.sitting = sitting;
  }

  /** The places of the dice picked so far, as a string of digits. */
  get places() {
    return this.picks[this.picks.length - 1];
  }

  /** What those dice are worth and where each press leads. There is none unless a throw is waiting. */
  get draft() {
    if (this.sitting.beats.length) return null;
    return this.sitting.frame.drafts?.[this.places];
  }

  movedOn() {
    this.picks = [""];
  }

  /** Describes the table for a screen reader, leaving out the last move if that was `alreadySaid`. */
  describe(alreadySaid) {
    const { draft } = this;
    const { view, frame } = this.sitting;
    const next = draft ? `${draft.reminder} ${frame.drafts[""].on_the_table}` : view.prompt;
    if (alreadySaid?.number === view.number) return next;
    return `${view.spoken} ${next}`;
  }

  /** Acts on a press, and returns the intents to send to the server, or null if there are none. */
  take(intent) {
    const { draft } = this;
    if (!draft) return [intent];
    if (intent === "undo" && this.picks.length > 1) {
      this.picks.pop();
      return null;
    }
    if (intent === "throw" || intent === "bank") {
      const refusal = draft.refusals[intent];
      if (!refusal) return [`keep ${draft.keep}`, intent];
      this.sitting.alert = refusal;
      return null;
    }
    const link = linkFor(draft, intent);
    if (!link) return [intent];
    if (link.refusal) this.sitting.alert = link.refusal;
    else this.#pick(link.to);
    return null;
  }

  #pick(places) {
    this.picks.push(places);
    const { banner, total, left } = this.draft;
    sound("pick");
    announce(`${banner} This turn ${commas(total)}, with ${left} to throw.`);
  }
}

/** Finds where a press leads from this draft: `to` another, or to a `refusal`. Only a pick has a link. */
function linkFor(draft, intent) {
  if (intent in draft.keys) return draft.keys[intent];
  const [verb, place] = intent.split(" ");
  return verb === "die" ? draft.taps[Number(place) - 1] : null;
}
