// How far the engine has loaded, on a site with no server.
import { html, useEffect, useRedraw } from "../ui.js";
import { local } from "../server.js";

/** The engine's state, which is kept up to date. On a server there is none. */
export function useEngine() {
  const redraw = useRedraw();
  useEffect(() => {
    local?.engine.addEventListener("change", redraw);
    return () => local?.engine.removeEventListener("change", redraw);
  }, []);
  return local?.engine;
}

export function Loading() {
  const engine = useEngine();
  if (!engine?.awaited || engine.loaded >= 1) return null;
  // With no value, the bar shows only that something is going on.
  return html`<div class="toast loading">
    Getting the games ready…<progress value=${engine.loaded || undefined} aria-label="Loaded so far"></progress>
  </div>`;
}
