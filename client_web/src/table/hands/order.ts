// How this player likes their hand sorted. The order that they gave it by hand is kept for each room.
import type { View } from "../../net/messages.ts";
import { stored } from "../../prefs.ts";
import { type Sort, SORTS } from "./arrange.ts";

const ROOMS_KEPT = 30;

const sort = stored<Sort>("sort", "melds");
const orders = stored<{ room: string; hand: string; cards: string[] }[]>("hand-orders", []);

const handOf = (view: View) => `${view.game}:${view.hand_number}`;

export function currentSort(): Sort {
  return SORTS.includes(sort.value) ? sort.value : "melds";
}

export function manualOrder(view: View): string[] {
  return orders.value.find(({ room, hand }) => room === view.room && hand === handOf(view))?.cards ?? [];
}

export function keepOrder(view: View, cards: string[]): void {
  const others = orders.value.filter(({ room }) => room !== view.room);
  orders.value = [{ room: view.room, hand: handOf(view), cards }, ...others].slice(0, ROOMS_KEPT);
}

export function sortByHand(view: View, cards: string[]): void {
  keepOrder(view, cards);
  sort.value = "manual";
}

export function nextSort(): Sort {
  return sort.value = SORTS[(SORTS.indexOf(currentSort()) + 1) % SORTS.length];
}
