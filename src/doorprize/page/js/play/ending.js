// The end of any game: its result, the verdict, and the ways on.

import { capital, classes, html } from "../ui.js";
import { useLoaded } from "../server.js";
import { Graph } from "../parts/graph.js";
import { SafariWarning } from "../parts/keeping.js";
import { Speech } from "../parts/portrait.js";
import { Alert } from "../parts/screen.js";
import { Share } from "../parts/share.js";

export function Ending({ sitting, children }) {
  const { id, share, actions } = sitting.frame;
  const played = actions.some(({ intent }) => intent === "review");
  const named = (...intents) => intents.flatMap((wanted) => actions.filter(({ intent }) => intent === wanted));
  const ways = named("undo", "cancel", "again");
  const onward = ways.length ? ways : named("practise"); // after a game, the review leads to practice
  const { data } = useLoaded(played ? `games/${id}/review?brief=1` : null);
  return html`
    <section class="ending" aria-label="The result" tabindex="0">
      ${children}
      ${data?.chances && html`<${Graph} chances=${data.chances} notes=${data.notes} whose=${data.whose} />`}
      <p class="verdict">${data?.whose && data.verdict && `${data.whose}: `}${data?.verdict}</p>
      ${sitting.view.remark && html`<${Speech} view=${sitting.view} />`}
      ${share && html`<${Share} text=${share.join("\n")} label="Share" />`}
      <${SafariWarning} />
      <${Alert}>${sitting.alert}<//>
    </section>
    <div class="actions" aria-busy=${sitting.busy}>
      <a class="button" href=${played ? `/game/${id}/review` : "/"}>${played ? "Review" : "Home"}</a>
      ${onward.map(
        ({ intent, label }) => html`<button class=${classes("button", ["again", "practise"].includes(intent) && "primary")} onClick=${() => sitting.press(intent)}>
          ${share ? "New board" : capital(label)}
        </button>`,
      )}
    </div>
  `;
}
