// During a rolling upgrade this page may be talking to a node of the first release, whose messages lack some fields.
import { FIRST_POLICIES } from "./constants.ts";
import type { NoticeView, RoomSummary, RulesView, View } from "./messages.ts";

export function fillInMissing(
  message: { view?: View; rooms?: (RoomSummary | string)[]; notices?: NoticeView[] },
): void {
  const { view, rooms } = message;
  if (view) {
    view.policy ??= FIRST_POLICIES[view.kind];
    view.leaves ??= [];
    if (view.clock) view.clock.held ??= false;
  }
  if (rooms) message.notices ??= [];
  for (const room of rooms ?? []) {
    // The rooms in a greeting are only codes.
    if (typeof room === "string") continue;
    room.policy ??= FIRST_POLICIES[room.kind];
    // Such a node does not say which tables are timed, but the lobby's always are. Nothing is claimed of the rest.
    room.running ??= room.policy.strangers;
    room.rated ??= false;
    room.clock ??= null;
    room.games_won ??= null;
    room.rules ??= { preset: room.preset } as RulesView;
  }
}
