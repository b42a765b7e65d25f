// Telling a player who may be looking elsewhere: the tab's title and icon, and sounds.
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "#text/table.ts";
import type { View } from "../../net/messages.ts";
import { useTitle } from "../../router.tsx";
import { opponentName } from "../players.ts";
import { isMyTurn, takenByOpponent } from "../position/queries.ts";
import { playSound, wakeSound } from "./sounds.ts";

const YOUR_TURN_ICON = "data:image/svg+xml," + encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="#f0c668"/>' +
    '<path d="M32 13v22m0 15v1" stroke="#2a2008" stroke-width="11" stroke-linecap="round"/></svg>',
);

function soundOf(before: View, view: View): Parameters<typeof playSound>[0] | null {
  if (view.result) return before.result ? null : view.result.winner === view.seat ? "won" : "lost";
  if (view.settlement) return before.settlement ? null : "knock";
  if (isMyTurn(view) && !isMyTurn(before)) return "turn";
  if (takenByOpponent(view) && !takenByOpponent(before)) return "taken";
  return view.stock_count !== before.stock_count || view.pile_count !== before.pile_count ? "card" : null;
}

/** `waitedFor` says that the game cannot go on without this player. */
export function useAlerts(view: View, waitedFor: boolean): void {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    addEventListener("click", wakeSound);
    return () => {
      document.removeEventListener("visibilitychange", note);
      removeEventListener("click", wakeSound);
    };
  }, []);

  const calling = hidden && waitedFor;
  useTitle(calling ? text.yourTurnTitle : text.heading(opponentName(view)));
  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
    if (!calling || !icon) return;
    const usual = icon.href;
    icon.href = YOUR_TURN_ICON;
    return () => void (icon.href = usual);
  }, [calling]);

  const before = useRef(view);
  useEffect(() => {
    const sound = soundOf(before.current, view);
    before.current = view;
    if (sound) playSound(sound);
  }, [view]);
}
