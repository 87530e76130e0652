// Handing some text to the phone's share sheet, or else to the clipboard; and a link, with its QR code.

import { html, useState } from "../ui.js";
import { SITE, wholeAddress } from "../place.js";
import { useLoaded } from "../server.js";
import { Pixels } from "./icon.js";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export function Share({ text, label }) {
  const [done, setDone] = useState("");
  async function share() {
    try {
      if (navigator.share) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        setDone("Copied");
      }
    } catch (failure) {
      const wasCancelled = failure instanceof DOMException && failure.name === "AbortError";
      if (!wasCancelled) setDone("Select it to copy");
    }
  }
  return html`<div class="sharing">
    <pre class="share">${text}</pre>
    <button class="button" onClick=${share} aria-live="polite">${done || label}</button>
  </div>`;
}

/** The server gives a whole `link` only if it knows its own address. */
export function Link({ link, path, code = "" }) {
  const address = link ?? wholeAddress(`/${path}`);
  const rows = useLoaded(`qr?text=${encodeURIComponent(address)}`).data?.rows;
  const reachesNobodyElse = !SITE && LOOPBACK.test(new URL(address).hostname);
  const warning = html`<p class="alert">
    This link opens only on this machine. For other devices, start the server with <code>--host 0.0.0.0</code>, and open
    this page at the machine's network address.
  </p>`;
  return html`
    <div class="qr" role="img" aria-label="The link, as a QR code">${rows && html`<${Pixels} rows=${rows} />`}</div>
    ${code && html`<p class="code">${code}</p>`}
    <${Share} text=${address} label="Share the link" />
    ${reachesNobodyElse && warning}
  `;
}
