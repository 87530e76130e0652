// Choosing what to practise.

import { html, useAction, useEffect } from "../ui.js";
import { post, useLoaded } from "../server.js";
import { go } from "../router.js";
import { Icon } from "../parts/icon.js";
import { Screen } from "../parts/screen.js";

const begin = async (topic, how = {}) => go(`/game/${(await post("practice", { topic }, true)).id}`, how);

/** With a topic in its address, it goes straight to that lesson. */
export function Practice({ part: topic }) {
  const { data, error: failed } = useLoaded(topic ? null : "practice");
  const { error, run } = useAction();
  useEffect(() => void (topic && run(() => begin(topic, { replace: true }))), []);
  return html`
    <${Screen} title="Practice" error=${error || failed}>
      <p class="verdict">${data?.standing}</p>
      <ul class="history">
        ${data?.exercises.map(
          ({ topic, title, note }) => html`<li>
            <button onClick=${() => run(() => begin(topic))}>
              <span><b>${title}</b><small>${note}</small></span><${Icon} name="next" />
            </button>
          </li>`,
        )}
      </ul>
      ${data && html`<a class="button" href="/scores/statistics">Your progress</a>`}
    <//>
  `;
}
