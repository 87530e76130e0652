// The wait while the odds of new rules are worked out. It is shown over whichever screen needed them.
import { html, useLayoutEffect, useState } from "../ui.js";
import { onChange } from "../changes.js";
import { solving } from "../server.js";
import { Dialog } from "../parts/screen.js";
import { askFor } from "./asking.js";
import { Wait } from "./screen.js";

const LONGEST_SILENCE = 3000; // ms after which the request is tried again, in case a change was missed

export function Solving() {
  const [shown, setShown] = useState(null);
  useLayoutEffect(() => {
    let givenUp = null; // The player may press a button between one wait and the next.
    /** @type {(why: Error) => void} */
    let giveUp = (why) => void (givenUp = why);
    solving.done = () => {
      givenUp = null;
      setShown(null);
    };
    solving.sitOut = (wait) =>
      new Promise((resume, fail) => {
        if (givenUp) return fail(givenUp);
        const stopListening = onChange(() => end(resume));
        const timer = setTimeout(() => end(resume), LONGEST_SILENCE);
        function end(settle) {
          stopListening();
          clearTimeout(timer);
          giveUp = (why) => void (givenUp = why);
          settle();
        }
        giveUp = (why) => end(() => fail(why));
        setShown({ wait, giveUp: (why) => giveUp(why) });
      });
  }, []);
  useLayoutEffect(() => {
    const leave = () => shown?.giveUp(new Error(""));
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, [shown]);
  if (!shown) return null;

  async function press({ word }) {
    const answer = await askFor(shown.wait.address, { action: word }).catch((failure) => ({ notice: failure.message }));
    shown.giveUp(new Error(answer.notice));
  }
  return html`<${Dialog} title=${shown.wait.title} onClose=${() => press(shown.wait.buttons.at(-1))}>
    <${Wait} dialog=${shown.wait} asking=${{ press }} />
  <//>`;
}
