// Sitting at one game: sending moves, and showing what comes back one step at a time.
// Keys pressed during the player's own move wait their turn. A question, or anything that is
// only watched, forgets them; a key that skips only skips.

import { announce, useLayoutEffect, useState } from "../ui.js";
import { get, post } from "../server.js";

const GLANCE = 400; // ms in which a key was surely pressed before the player saw what it would skip

/** @typedef {{view: any, ms: number, skip?: number, tumbling?: boolean}} Beat */

export class Sitting {
  /** @type {Beat[]} */ beats = [];
  /** @type {string[]} */ queue = [];
  /** @type {{text: string, yes: () => void} | null} */ question = null;
  alert = "";
  sending = false;
  changed = () => {};
  #timer = 0;
  #skippableFrom = 0;

  /** @param {any} game What the server last said. */
  constructor(game) {
    this.game = game;
  }

  /** How steps are to be shown. @param {any[]} _steps @returns {Beat[]} */
  beatsOf(_steps) {
    return [];
  }

  /** Act on one key. @param {string} _key */
  obey(_key) {}

  /** Called when the game has moved on. */
  moved() {}

  /** What a screen reader should hear of a view. */
  describe(view) {
    return view.says;
  }

  get view() {
    return this.beats[0]?.view ?? this.game.view;
  }

  get busy() {
    return this.sending || this.beats.length > 0 || this.question !== null;
  }

  get watching() {
    return this.beats[0]?.skip !== undefined;
  }

  start() {
    this.#show([this.game.opening, ...this.game.steps].filter(Boolean));
  }

  stop() {
    clearTimeout(this.#timer);
    this.changed = () => {};
  }

  /** @param {string} key */
  press(key) {
    if (this.watching) return this.#skip();
    this.queue.push(key);
    this.#drain();
  }

  /** @param {string} message */
  refuse(message) {
    this.alert = message;
    this.changed();
  }

  /** @param {string} text @param {() => void} yes */
  ask(text, yes) {
    this.question = { text, yes };
    this.queue = [];
    this.changed();
  }

  /** One slip of a thumb must not take a game off the tables. @param {() => void} give */
  coach(give) {
    if (this.game.unranked || this.game.company) give();
    else this.ask("Take a hint? This game will then not be ranked.", give);
  }

  /** @param {boolean} agreed */
  answer(agreed) {
    const asked = this.question;
    this.question = null;
    if (agreed) asked?.yes();
    this.changed();
  }

  /** A move names the move it follows, so sending it again after a lost answer cannot play it twice. */
  move(move) {
    return this.send("moves", { ...move, seen: this.game.view.number }, (answer) => {
      if (answer.question) this.ask(answer.question, () => this.move({ ...move, sure: true }));
      else this.accept(answer);
    });
  }

  /** @param {string} what @param {object} body @param {(answer: any) => void} then */
  async send(what, body = {}, then = (answer) => this.accept(answer)) {
    this.sending = true;
    try {
      then(await post(`games/${this.game.id}/${what}`, body, true));
    } catch (failure) {
      this.alert = /** @type {Error} */ (failure).message;
    }
    this.sending = false;
    this.#drain();
  }

  /** Catch up with another tab, or another player. */
  async look() {
    await get(`games/${this.game.id}?seen=${this.game.view.number}`).then(
      (game) => this.accept(game),
      (failure) => this.refuse(failure.message),
    );
    this.#drain();
  }

  accept(game) {
    const seen = this.game.view.number;
    if (game.view.number < seen) return;
    if (game.stale) this.queue = [];
    this.game = game;
    if (game.view.number === seen) return;
    this.question = null;
    this.alert = "";
    if (game.view.event === "resign") this.beats = [];
    this.moved();
    this.#show(game.steps.filter((step) => step.number > seen));
  }

  /** Let the present beat end this many ms from now. @param {number} ms */
  endBeatIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#begin(this.beats.shift()?.skip), ms);
  }

  #show(steps) {
    const idle = !this.beats.length;
    this.beats.push(...this.beatsOf(steps));
    if (idle) this.#begin(undefined);
  }

  #skip() {
    if (performance.now() < this.#skippableFrom) return;
    const mark = this.beats[0].skip;
    while (this.beats[0]?.skip === mark) this.beats.shift();
    this.#begin(mark);
  }

  /** @param {number | undefined} lastMark */
  #begin(lastMark) {
    const [beat] = this.beats;
    clearTimeout(this.#timer);
    if (beat) this.endBeatIn(beat.ms);
    if (this.watching && beat.skip !== lastMark) {
      this.queue = [];
      this.#skippableFrom = performance.now() + GLANCE;
    }
    if (!beat?.tumbling) announce(this.describe(this.view));
    this.#drain();
  }

  #drain() {
    while (this.queue.length && !this.busy) {
      this.alert = "";
      this.obey(/** @type {string} */ (this.queue.shift()));
    }
    this.changed();
  }
}

/** @template {Sitting} T @param {new (game: any) => T} Kind @returns {T} */
export function useSitting(Kind, game) {
  const [sitting] = useState(() => new Kind(game));
  const [, redraw] = useState(null);
  useLayoutEffect(() => {
    const look = () => !document.hidden && !sitting.busy && sitting.look();
    sitting.changed = () => redraw({});
    sitting.start();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      sitting.stop();
    };
  }, []);
  return sitting;
}
