// The wait while new rules are solved, over whichever screen needed them.
import { html, useEffect, useState } from "../ui.js";
import { post, solving } from "../server.js";
import { Dialog } from "./screen.js";

export function Solving() {
  const [wait, setWait] = useState(null);
  useEffect(() => solving.addEventListener("change", () => setWait(solving.wait)), []);
  const stop = () => (solving.giveUp(), post("solving/stop").catch(() => {}));
  return wait && html`<${Dialog} title="One moment" onClose=${solving.giveUp}>
    <p>${wait.words} Advice and the perfect opponent need it, and it happens only once.</p>
    <progress value=${wait.done} aria-label="Solved so far"></progress>
    <div class="pair">
      <button class="button" onClick=${stop}>Stop solving</button>
      <button class="button primary" autofocus onClick=${solving.giveUp}>Don't wait</button>
    </div>
  <//>`;
}
