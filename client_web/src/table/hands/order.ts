// How this player likes their hand sorted. The order that they gave it by hand is kept for each room.
import { stored } from "../../prefs.ts";
import { type Sort, SORTS } from "./arrange.ts";

const ROOMS_KEPT = 30;

const sort = stored<Sort>("sort", "melds");
const orders = stored<{ room: string; hand: string; cards: string[] }[]>("hand-orders", []);

export function currentSort(): Sort {
  return SORTS.includes(sort.value) ? sort.value : "melds";
}

export function nextSort(): Sort {
  return sort.value = SORTS[(SORTS.indexOf(currentSort()) + 1) % SORTS.length];
}

export type ManualOrder = ReturnType<typeof manualOrder>;

export function manualOrder(room: string, hand: string) {
  function keep(cards: string[]) {
    orders.value = [{ room, hand, cards }, ...orders.value.filter((kept) => kept.room !== room)].slice(0, ROOMS_KEPT);
  }
  function choose(cards: string[]) {
    keep(cards);
    sort.value = "manual";
  }
  return { cards: orders.value.find((kept) => kept.room === room && kept.hand === hand)?.cards ?? [], keep, choose };
}
