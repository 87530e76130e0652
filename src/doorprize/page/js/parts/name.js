// A player's name, as much of it as there is room for.

import { html, useLayoutEffect, useRef } from "../ui.js";

/** The server gives the `forms` of the name, the longest first. None is like any other player's. */
export function Name({ forms }) {
  const name = useRef(null);
  useLayoutEffect(() => {
    const element = name.current;
    function fit() {
      for (const form of forms) {
        element.textContent = form;
        if (element.scrollWidth <= element.clientWidth) break;
      }
    }
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element.parentElement);
    return () => observer.disconnect();
  }, [forms.join()]);
  return html`<bdi class="name" ref=${name} title=${forms[0]}></bdi>`;
}
