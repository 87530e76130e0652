// How far the engine has loaded, on a site with no server.
import { html, useEffect, useState } from "../ui.js";
import { local } from "../server.js";

export function useEngine() {
  const [, redraw] = useState(null);
  useEffect(() => {
    const changed = () => redraw({});
    local?.engine.addEventListener("change", changed);
    return () => local?.engine.removeEventListener("change", changed);
  }, []);
  return local?.engine;
}

export function Loading() {
  const engine = useEngine();
  return engine?.awaited && engine.loaded < 1 && html`<div class="toast loading">
    Getting the games ready…<progress value=${engine.loaded || undefined} aria-label="Loaded so far"></progress>
  </div>`;
}
