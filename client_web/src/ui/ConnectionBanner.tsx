import { useEffect, useState } from "preact/hooks";
import { text } from "#text/site.ts";
import { reconnectNow, refusal, stalled, status } from "../net/connection.ts";
import { neverOpened, turnedAway } from "../net/socket.ts";
import { Bar } from "./Bar.tsx";

/** Most gaps close faster than this, and need no remark. */
const GRACE = 1200;

export function ConnectionBanner() {
  const down = status.value === "offline" || status.value === "connecting" || stalled.value;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!down) return setShown(false);
    const timer = setTimeout(() => setShown(true), status.peek() === "connecting" ? 3 * GRACE : GRACE);
    return () => clearTimeout(timer);
  }, [down]);
  return (
    <div class="connection" aria-live="polite">
      {down && shown && (
        <Bar
          label={text.reconnecting}
          urgent
          actions={<button type="button" class="text-button" onClick={reconnectNow}>{text.reconnectNow}</button>}
        >
          {turnedAway.value
            ? text[turnedAway.value]
            : refusal.value || (neverOpened.value ? text.cannotConnect : text.reconnecting)}
        </Bar>
      )}
    </div>
  );
}
