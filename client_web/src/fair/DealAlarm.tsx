// Where the checks show on the table. All that they need is fetched once a hand has been settled.
import { useMemo } from "preact/hooks";
import type { View } from "../net/messages.ts";
import { lazy } from "../ui/lazy.tsx";
import { alarms, notesOf, only } from "./notes.ts";

export const DealMark = lazy(async () => (await import("./Mark.tsx")).Mark);
const Alarm = lazy(async () => (await import("./Mark.tsx")).Alarm);

/** Stays for the rest of a game in which a deal did not match. */
export function DealAlarm({ view: { room, game, hand_number } }: { view: View }) {
  const failure = useMemo(() => {
    for (let number = hand_number; number > 0; number--) {
      const [failed] = only(notesOf({ room, game, hand_number: number }), "failed");
      if (failed) return { hand: number, faults: failed.faults };
    }
  }, [room, game, hand_number, alarms.value]);
  return failure ? <Alarm key={failure.hand} {...failure} isLatest={failure.hand === hand_number} /> : null;
}
