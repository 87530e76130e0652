// What a player of Concentration is in the middle of: the guess being typed, and the keyboard's cursor.

import { columnOf, rowOf, SIDE } from "./board.js";

const ARROWS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] }; // rows down, columns across
const MIDDLE_BOX = Math.floor(SIDE * SIDE / 2);

const boxButtons = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.box")]);

/** The cursor is the browser's focus. This gives the place of the box that has it, or null. */
function cursor() {
  const place = boxButtons().findIndex((box) => box === document.activeElement);
  return place < 0 ? null : place;
}

/** The box that an arrow key leads to. The edges of the board wrap round. */
function boxAfter(place, arrow) {
  if (place === null) return MIDDLE_BOX;
  const [down, across] = ARROWS[arrow];
  const row = (rowOf(place) + down + SIDE) % SIDE;
  const column = (columnOf(place) + across + SIDE) % SIDE;
  return row * SIDE + column;
}

export class Hand {
  typed = "";

  constructor(sitting) {
    this.sitting = sitting;
  }

  /** Forget the guess once it has been answered. */
  movedOn() {
    const { wrong, event } = this.sitting.frame.view;
    const wrongInPractice = event === "wrong" && !wrong.length; // Practice keeps no list of wrong guesses.
    if (wrong.includes(this.typed) || wrongInPractice || event === "solved") this.typed = "";
  }

  /** What a screen reader says once the board is at rest. `said` is the view that it last spoke of, if any. */
  describe(said) {
    const { view } = this.sitting;
    return said ? view.prompt : `${view.spoken} ${view.prompt}`;
  }

  /** Whether an intent only edits the guess. Such an intent is never dropped, whoever's turn it is. */
  isTyping(intent) {
    return intent === "undo" || intent.startsWith("digit ");
  }

  /** Act on an intent, and return the intents to send to the server, if there are any. */
  take(intent) {
    const [verb, what] = intent.split(" ");
    switch (verb) {
      case "digit":
        if (this.sitting.view.can_type) this.typed = (this.typed + what).slice(0, SIDE);
        return null;
      case "undo":
        this.typed = this.typed.slice(0, -1);
        return null;
      case "cursor":
        boxButtons()[boxAfter(cursor(), what)].focus();
        return null;
      case "guess":
        return this.#guess();
      case "enter":
        return this.typed ? this.#guess() : this.#tapAtCursor();
      default:
        return [intent];
    }
  }

  #guess() {
    const guess = this.typed;
    if (!guess) return null;
    const place = cursor();
    if (place !== null) boxButtons()[place].blur(); // Otherwise a second Enter would open that box.
    // A guess that is about to be refused is cleared, since the player will want to start afresh.
    const hopeless = guess.startsWith("0") || this.sitting.view.wrong.includes(guess);
    if (guess.length === SIDE && hopeless) this.typed = "";
    return [`guess ${guess}`];
  }

  #tapAtCursor() {
    const place = cursor();
    if (place === null) return null;
    return [`tap ${this.sitting.view.boxes[place].letter}`];
  }
}
