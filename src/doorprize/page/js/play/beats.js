// Pacing a game. A frame comes with the beats that lead to it, and each beat is a view that stays up for a while.
// `Beat`, in games/frame.py, says what its `skip`, `least`, `closers` and `rolling` mean.

const GLANCE = 400; // ms in which a press was surely made before the player saw what it would skip

export class Pacer {
  /** @type {any[]} The first is on the screen. */ beats = [];
  #timer = 0;
  #began = 0;
  #skippableFrom = 0;
  #onBegin;

  /** @param {(beat: any, last: any) => void} onBegin Gets each beat and the one before; when all are over, no beat. */
  constructor(onBegin) {
    this.#onBegin = onBegin;
  }

  /** Whether the beat on the screen is part of a turn that the player may skip. */
  get isSkippable() {
    return Number.isInteger(this.beats[0]?.skip);
  }

  /** Whether the beat on the screen must run its full time, whatever is pressed. */
  get isHeld() {
    return this.beats[0]?.least === null && !this.isSkippable;
  }

  /** Show these after any that are waiting. */
  add(beats) {
    const wasIdle = !this.beats.length;
    const wantsNoMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.beats.push(...beats.filter((beat) => !(wantsNoMotion && beat.rolling)));
    if (wasIdle) this.#begin();
  }

  /** Forget the beats that have not begun. */
  dropThoseWaiting() {
    this.beats.splice(1);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Cut the beat on the screen short, as far as it allows. Returns whether that used the press up. */
  hurry(intent) {
    const [beat] = this.beats;
    if (beat.least !== null) {
      this.#endBeatIn(this.#began + 1000 * beat.least - performance.now());
      return beat.closers.includes(intent);
    }
    if (this.isSkippable && performance.now() >= this.#skippableFrom) {
      while (this.beats[0]?.skip === beat.skip) this.beats.shift();
      this.#begin(beat);
    }
    return true;
  }

  #endBeatIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#begin(this.beats.shift()), ms);
  }

  /** @param {any} [last] The beat that has just ended. */
  #begin(last) {
    const [beat] = this.beats;
    clearTimeout(this.#timer);
    this.#began = performance.now();
    if (beat) {
      this.#endBeatIn(1000 * beat.seconds);
      if (beat.skip !== last?.skip) this.#skippableFrom = this.#began + GLANCE;
    }
    this.#onBegin(beat, last);
  }
}
