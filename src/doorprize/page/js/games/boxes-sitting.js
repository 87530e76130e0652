// Concentration's keys and pace.

import { Sitting } from "./sitting.js";

const MATCH = 800,
  MISS = 2500;
const SHORTEST_MISS = 1000; // even for a player who is already tapping the next box
const DOUBLE_TAP = 500;

export class BoxesSitting extends Sitting {
  guess = "";
  #pairShown = 0;
  #lastTap = { letter: "", at: 0 };
  #described = new Set();

  /** @override */
  beatsOf(steps) {
    this.#pairShown = performance.now();
    const missed = this.queue.length ? SHORTEST_MISS : MISS;
    return steps.map((view) => ({ view, ms: view.event === "miss" ? missed : MATCH }));
  }

  /** @override */
  describe(view) {
    const uncovered = view.boxes.filter((box) => box.cleared && !this.#described.has(box.letter));
    uncovered.forEach((box) => this.#described.add(box.letter));
    const parts = uncovered.map((box) => `Under ${box.letter}: ${box.part.name}.`);
    const justSaid = !this.beats.length && ["match", "miss"].includes(view.event);
    return justSaid ? view.prompt : [view.says, ...parts, view.over ? view.prompt : ""].join(" ");
  }

  /** A double tap on a pair's second box would open it again as the next pair's first. */
  tap(letter) {
    const last = this.#lastTap;
    this.#lastTap = { letter, at: performance.now() };
    if (letter !== last.letter || this.#lastTap.at - last.at > DOUBLE_TAP) this.press(letter);
  }

  /** @override @param {string} key */
  press(key) {
    if (this.view.event === "miss" && this.beats.length)
      this.endBeatIn(this.#pairShown + SHORTEST_MISS - performance.now());
    super.press(key);
  }

  /** @override @param {string} key */
  obey(key) {
    const box = this.view.boxes.find(({ letter }) => letter === key);
    if (this.view.over || box?.cleared || box?.value) return;
    if (box) this.move({ do: "open", what: key });
    else if (key === "hint") this.coach(() => this.send("hint"));
    else if (key === "rub") this.guess = this.guess.slice(0, -1);
    else if (key !== "guess") this.guess = (this.guess + key).slice(0, 5);
    else if (this.guess.length < 5) this.refuse("Fill in all five digits first.");
    else {
      this.move({ do: "guess", what: this.guess });
      this.guess = "";
    }
  }
}
