import { pressing } from "../../away/activity.ts";
import { account } from "../../net/account.ts";
import type { View } from "../../net/messages.ts";
import { roomView } from "../../net/rooms.ts";
import { shown } from "../../router.tsx";
import { ticket } from "../lobby/queue.ts";
import { whenNeeded } from "./whenNeeded.ts";

/** A game has been decided, or a hand at a friend's table with no clock, and nothing goes on until the player says. */
function isGoodMoment({ result, phase, policy, clock, seat, ready, rematch }: View): boolean {
  if (result) return result.winner !== null && !rematch[seat];
  return phase === "hand_over" && policy.lasting && !clock && !ready[seat];
}

export function KeepOffer() {
  const [route, room] = shown.value;
  const view = route === "room" ? roomView(room).value : null;
  if (!view || !account.value || !isGoodMoment(view) || ticket.value || pressing.value.length) return null;
  const Offer = whenNeeded()?.Offer;
  return Offer ? <Offer account={account.value} /> : null;
}
