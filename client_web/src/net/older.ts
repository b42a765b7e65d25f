// During a rolling upgrade this page may be talking to a node of the first release, whose messages lack some fields.
import { FIRST_POLICIES } from "./constants.ts";
import type { RoomSummary, View } from "./messages.ts";

export function fillInMissing({ view, rooms = [] }: { view?: View; rooms?: (RoomSummary | string)[] }): void {
  // The rooms in a greeting are only codes.
  for (const room of view ? [view] : rooms) if (typeof room === "object") room.policy ??= FIRST_POLICIES[room.kind];
  if (view) view.leaves ??= [];
}
