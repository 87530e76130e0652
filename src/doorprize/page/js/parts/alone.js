// How things stand on a site with no server: its engine, and its storage.
import { html, useEffect, useState } from "../ui.js";
import { local } from "../server.js";

/** Whether the browser has promised not to clear the games; undefined until it is known. */
export function usePersisted() {
  const [persisted, setPersisted] = useState(undefined);
  useEffect(() => void Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setPersisted), []);
  return persisted;
}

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
