// Telling a player who may be looking elsewhere: the tab's title and icon, and sounds.
import { useEffect, useRef } from "preact/hooks";
import { text as game } from "#text/game.ts";
import { text } from "#text/table.ts";
import { isSlow } from "../../away/activity.ts";
import type { View } from "../../net/messages.ts";
import { useTitle } from "../../router.tsx";
import { hidden, useCallingIcon } from "../../ui/attention.ts";
import { opponentName } from "../players.ts";
import { isMyTurn, takenByOpponent } from "../position/queries.ts";
import { clockRuns } from "./leaving.ts";
import { playSound, wakeSound } from "./sounds.ts";

function soundOf(before: View, view: View): Parameters<typeof playSound>[0] | null {
  if (view.result) {
    return before.result || view.result.winner === null ? null : view.result.winner === view.seat ? "won" : "lost";
  }
  if (view.settlement) return before.settlement ? null : "knock";
  if (isMyTurn(view) && !isMyTurn(before)) return "turn";
  if (takenByOpponent(view) && !takenByOpponent(before)) return "taken";
  return view.stock_count !== before.stock_count || view.pile_count !== before.pile_count ? "card" : null;
}

/** `waitedFor` says that the game cannot go on without this player. */
export function useAlerts(view: View, waitedFor: boolean): void {
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);

  const running = clockRuns(view) && !isSlow(view.clock);
  const call = isMyTurn(view) ? text.yourTurnTitle : running ? game.titles.running : waitedFor && game.titles.next;
  useTitle((hidden.value && call) || text.heading(opponentName(view)));
  useCallingIcon(hidden.value && waitedFor);

  const before = useRef(view);
  useEffect(() => {
    const sound = soundOf(before.current, view);
    before.current = view;
    if (sound) playSound(sound);
  }, [view]);
}
