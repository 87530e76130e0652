// Handing some text to the phone's share sheet, or else to the clipboard.

import { html, useState } from "../ui.js";

export function Share({ text, label }) {
  const [done, setDone] = useState("");
  async function share() {
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setDone("Copied");
    } catch (failure) {
      if (!(failure instanceof DOMException && failure.name === "AbortError"))
        setDone("Select it to copy");
    }
  }
  return html`<div class="sharing">
    <pre class="share">${text}</pre>
    <button class="button" onClick=${share} aria-live="polite">${done || label}</button>
  </div>`;
}
