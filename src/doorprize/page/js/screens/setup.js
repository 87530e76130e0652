// Choosing the opponent, the rules and the aids for a game of Greed.

import { capital, html, useAction, useState } from "../ui.js";
import { startGame } from "../router.js";
import { Options, rulesOptions, submitting } from "../parts/forms.js";
import { Screen } from "../parts/screen.js";

const described = (notes) => Object.entries(notes).map(([name, note]) => [name, capital(name), note]);

export function Setup({ me }) {
  const [opponent, setOpponent] = useState("classic");
  const [rules, setRules] = useState("greed");
  const [aids, setAids] = useState(Object.keys(me.aids).filter((aid) => me.switches[aid]));
  const { error, run } = useAction();
  const toggle = (aid) => setAids(aids.includes(aid) ? aids.filter((each) => each !== aid) : [...aids, aid]);
  const start = () => startGame({ game: "greed", opponent, rules, aids }, { replace: true });
  return html`
    <${Screen} title="A game of Greed" error=${error}>
      <form class="stack" onSubmit=${submitting(() => run(start))}>
        <${Options} legend="Opponent" options=${described(me.opponents)} value=${opponent} onChange=${setOpponent} />
        <${Options} legend="Rules" options=${rulesOptions(me)} value=${rules} onChange=${setRules} />
        <${Options} legend="Coaching (such games are not ranked)" options=${described(me.aids)} value=${aids} onChange=${toggle} />
        ${me.unfinished.length > 0 && html`<p class="prompt">If you have a game just like this unfinished, it is resumed.</p>`}
        <div class="actions"><button class="button primary">Play</button></div>
      </form>
    <//>
  `;
}
