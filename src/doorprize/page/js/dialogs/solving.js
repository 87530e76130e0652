// The wait while the odds of new rules are worked out. It is shown over whichever screen needed them.
import { html, useLayoutEffect, useState } from "../ui.js";
import { onChange } from "../changes.js";
import { solving } from "../server.js";
import { Modal } from "../parts/screen.js";
import { askFor } from "./asking.js";
import { Wait } from "./screen.js";

const LONGEST_SILENCE = 3000; // ms after which the request is tried again, in case a change was missed

/** Why the player stopped waiting, if they have. They may do so between one try of the request and the next. */
let givenUp = null;
let wake = null; // It is set for as long as a request is waiting.

function giveUp(words) {
  if (!wake) return; // The odds were ready before the answer to the button came.
  givenUp = new Error(words);
  wake();
}

/** Resolves at the next change, after a long silence, or when the player gives up. */
function nextReasonToAsk() {
  return new Promise((resume) => {
    const stopListening = onChange(end);
    const timer = setTimeout(end, LONGEST_SILENCE);
    function end() {
      stopListening();
      clearTimeout(timer);
      resume(null);
    }
    wake = end;
  });
}

export function Solving() {
  const [wait, setWait] = useState(null);
  useLayoutEffect(() => {
    solving.sitOut = async (latest) => {
      if (!givenUp) {
        setWait(latest);
        await nextReasonToAsk();
      }
      if (givenUp) throw givenUp;
    };
    solving.done = () => {
      givenUp = null;
      wake = null;
      setWait(null);
    };
    addEventListener("popstate", () => giveUp(""));
  }, []);
  if (!wait) return null;

  async function press({ word }) {
    const answer = await askFor(wait.address, { action: word }).catch((failure) => ({ notice: failure.message }));
    giveUp(answer.notice);
  }
  return html`<${Modal} title=${wait.title} onClose=${() => press(wait.buttons.at(-1))}>
    <${Wait} dialog=${wait} asking=${{ press }} />
  <//>`;
}
