// Keeping the screen on, since a phone on the table must not go dark.

import { useEffect } from "../ui.js";

export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted) return;
    let lock;
    function hold() {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    hold();
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
