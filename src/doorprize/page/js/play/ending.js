// The end of any game: its result, a cheer or a word on how it was played, any new feats, and the ways on.
import { capital, classes, html } from "../ui.js";
import { useLoaded } from "../server.js";
import { Graph } from "../parts/graph.js";
import { SafariWarning } from "../parts/keeping.js";
import { Portrait, Speech } from "../parts/portrait.js";
import { Alert } from "../parts/screen.js";
import { Share } from "../parts/share.js";

const MAIN_INTENTS = ["rival", "again", "versus", "practise"]; // The first of these that is on offer has the main button.
const LEAST_EVEN_CHANCE = 1 / 4; // The results of more than four players leave no room for a graph.

/** The review's one line. It begins with `whose` play it is about, unless that is the reader's own. */
export function Verdict({ review }) {
  const { verdict = "", whose = "" } = review ?? {};
  return html`<p class="verdict">${verdict && whose ? `${whose}: ${verdict}` : verdict}</p>`;
}

/** The actions to put on buttons. Practice is offered only if nothing else is, since a game's review leads to it. */
function waysOn(actions) {
  const offered = (wanted) => actions.filter(({ intent }) => intent === wanted);
  const ways = ["cancel", "versus", "again", "rival"].flatMap(offered);
  return ways.length ? ways : offered("practise");
}

/** The new feats share one card, since a phone has no room for a card each. */
function Feats({ feats }) {
  const several = feats.length > 1;
  const titles = new Intl.ListFormat("en-GB").format(feats.map(({ title }) => title));
  return html`<p class=${classes("feat", several && "several")}>
    <b>${several ? "New feats" : "New feat"}: ${titles}!</b> <span>${feats.map(({ how }) => how).join(" ")}</span>
  </p>`;
}

const NextRival = ({ name, story, portrait }) => html`
  <p class="next-rival"><${Portrait} ...${portrait} /><span><b>Next: ${name}</b><small>${story}</small></span></p>
`;

export function Ending({ sitting, children }) {
  const { id, share, actions, ending } = sitting.frame;
  const hasReview = sitting.offers("review");
  const hasAVerdict = hasReview && !ending.is_a_win;
  const review = useLoaded(hasAVerdict ? `games/${id}/review?brief=1` : null).data;
  const hasAGraph = review?.chances && review.even >= LEAST_EVEN_CHANCE;
  const main = MAIN_INTENTS.find((wanted) => sitting.offers(wanted));
  const button = ({ intent, label }) => html`
    <button class=${classes("button", intent === main && "primary")} onClick=${() => sitting.press(intent)}>
      ${share ? "New game" : capital(label)}
    </button>
  `;
  return html`
    <section class=${classes("ending", ending.is_a_win && "won")} aria-label="The result" tabindex="0">
      ${children}
      ${hasAGraph && html`<${Graph} chances=${review.chances} notes=${review.notes} whose=${review.whose} even=${review.even} />`}
      ${ending.cheer && html`<p class="cheer">${ending.cheer}</p>`}
      ${ending.moment && html`<p class="moment">${ending.moment}</p>`}
      ${hasAVerdict && html`<${Verdict} review=${review} />`}
      ${ending.feats.length > 0 && html`<${Feats} feats=${ending.feats} />`}
      ${sitting.view.remark && html`<${Speech} view=${sitting.view} />`}
      ${ending.next_rival && html`<${NextRival} ...${ending.next_rival} />`}
      ${share && html`<${Share} text=${share.join("\n")} label="Share" />`}
      <${SafariWarning} />
      <${Alert}>${sitting.alert}<//>
    </section>
    <div class="actions" aria-busy=${sitting.busy}>
      ${hasReview ? html`<a class="button" href="/game/${id}/review">Review</a>` : html`<a class="button" href="/">Home</a>`}
      ${waysOn(actions).map(button)}
    </div>
  `;
}
