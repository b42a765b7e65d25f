import { deepStrictEqual } from "node:assert";
import { arrange, cardsIn, type Group, inTwoRows, moved } from "./arrange.ts";

const cards = (names: string) => names.split(" ");
const written = (groups: Group[]) => groups.map((group) => group.cards.join(" ")).join(" | ");

const HAND = cards("9h Qd 7s Ad 5s Qc 4d 6s Qh 2h");
const MELDS = [cards("Qc Qd Qh"), cards("7s 5s 6s")];

Deno.test("melds come first, and the deadwood runs from low to high", () => {
  deepStrictEqual(written(arrange(HAND, MELDS, "melds", [])), "5s 6s 7s | Qh Qc Qd | Ad 2h 4d 9h");
});

Deno.test("rank and suit sorts ignore the melds", () => {
  deepStrictEqual(written(arrange(HAND, MELDS, "rank", [])), "Ad 2h 4d 5s 6s 7s 9h Qh Qc Qd");
  deepStrictEqual(written(arrange(HAND, MELDS, "suit", [])), "5s 6s 7s 2h 9h Qh Qc Ad 4d Qd");
});

Deno.test("a manual order drops what has gone and puts a new card last", () => {
  deepStrictEqual(written(arrange(cards("2c Kd 9h"), [], "manual", cards("Kd 4s 9h"))), "Kd 9h 2c");
});

Deno.test("a card cannot be moved off either end", () => {
  deepStrictEqual(moved(cards("2c 3c 4c"), "2c", -1), cards("2c 3c 4c"));
  deepStrictEqual(moved(cards("2c 3c 4c"), "2c", 9), cards("3c 4c 2c"));
});

Deno.test("two rows keep every card in order, and keep melds whole", () => {
  const groups = arrange(HAND, MELDS, "melds", []);
  deepStrictEqual(inTwoRows(groups).map(written), ["5s 6s 7s | Qh Qc Qd", "Ad 2h 4d 9h"]);
  const loose = arrange(HAND, [], "melds", []);
  const rows = inTwoRows(loose).map(cardsIn);
  deepStrictEqual(rows.map((row) => row.length), [5, 5]);
  deepStrictEqual(rows.flat(), cardsIn(loose));
});
