// A game's address leads to whichever game it is.

import { html } from "../ui.js";
import { useLoaded } from "../server.js";
import { Boxes } from "../games/boxes.js";
import { Greed } from "../games/greed.js";
import { Screen } from "../parts/screen.js";

export function Game({ part: id, ...props }) {
  const { data, error } = useLoaded(`games/${id}`);
  if (error) return html`<${Screen} title="No such game" error="${error} If it is yours, sign in first." />`;
  return data ? html`<${data.kind === "greed" ? Greed : Boxes} game=${data} ...${props} />` : null;
}
