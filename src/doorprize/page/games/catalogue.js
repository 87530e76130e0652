// The list of games. Each gives its `Hand`, and its `Table` and `Position` to draw.

import * as greed from "./greed/game.js";
import * as concentration from "./concentration/game.js";

export const GAMES = { greed, concentration };
