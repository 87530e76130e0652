// Choosing the opponent, the rules and the coaching for a game of Greed.

import { html, useAction, useState } from "../ui.js";
import { post } from "../server.js";
import { go } from "../router.js";
import { Coaches, Options, rulesOptions, saveCoach, submitting } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";

export function Setup({ me }) {
  const [opponent, setOpponent] = useState("classic");
  const [rules, setRules] = useState("greed");
  const [switches, setSwitches] = useState(me.switches);
  const { error, run } = useAction();

  async function start() {
    // The game comes first: nothing is stored for a guest, preferences included, until there is one.
    const { id } = await post("games", { game: "greed", opponent, rules }, true);
    for (const [name, on] of Object.entries(switches)) await saveCoach(name, on);
    go(`/game/${id}`, { replace: true });
  }
  const opponents = Object.entries(me.opponents).map(([name, note]) => [
    name,
    name[0].toUpperCase() + name.slice(1),
    note,
  ]);
  return html`
    <${Screen} title="A game of Greed" error=${error}>
      <form class="stack" onSubmit=${submitting(() => run(start))}>
        <${Options} legend="Opponent" options=${opponents} value=${opponent} onChange=${setOpponent} />
        <${Options} legend="Rules" options=${rulesOptions(me)} value=${rules} onChange=${setRules} />
        <${Coaches} switches=${switches} onChange=${(name, on) => setSwitches({ ...switches, [name]: on })} />
        ${me.unfinished.length > 0 && html`<p class="prompt">If you have a game just like this unfinished, it is resumed.</p>`}
        <div class="actions"><button class="button primary">Play</button></div>
      </form>
    <//>
  `;
}
