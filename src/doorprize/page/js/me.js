// What the page needs to know about its player whichever screen is up. Only a server is asked.
import { useEffect, useRef, useState } from "./ui.js";
import { followPlayer, useChanges } from "./changes.js";
import { SITE } from "./place.js";
import { get } from "./server.js";

/** Gives the server's latest answer, which is null until there is one, and the function that asks again. */
export function useMe(place) {
  const [me, setMe] = useState(null);
  const questions = useRef({ asked: 0, answered: 0 }).current;
  const lastTurn = useRef("");

  async function ask() {
    const number = ++questions.asked;
    const answer = await get("me").catch(() => null);
    if (number < questions.answered) return; // A later answer has overtaken it.
    questions.answered = number;
    followPlayer(answer?.player ?? null);
    setMe(answer);
  }

  /** The game on the screen tells of every throw, but nothing here changes until its turn passes. */
  function isWorthAsking(change) {
    if (place.path !== `/game/${change.game}`) return true;
    const turn = `${change.game} ${change.turn}`;
    const hasPassed = turn !== lastTurn.current;
    lastTurn.current = turn;
    return hasPassed;
  }

  useEffect(() => void (SITE || ask()), [place]);
  useChanges((change) => !SITE && change.with_others && isWorthAsking(change) && ask());
  return { me, ask };
}
