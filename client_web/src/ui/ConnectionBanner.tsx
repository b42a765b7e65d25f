import { useEffect, useState } from "preact/hooks";
import { text } from "#text/site.ts";
import { reconnectNow, refusal, stalled, status } from "../net/connection.ts";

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
    <div class="connection" role="status">
      {down && shown && (
        <p>
          <span class="spinner" />
          {refusal.value || text.reconnecting}
          <button type="button" class="button small" onClick={reconnectNow}>{text.reconnectNow}</button>
        </p>
      )}
    </div>
  );
}
