import { deepStrictEqual } from "node:assert";
import type { SheetView } from "../../net/messages.ts";
import { standingOf } from "./standing.ts";

// The fourth hand closed the second game.
const SHEET = {
  lines: [[0], [0], [1], [1, 2]].map((columns) => ({ columns })),
  columns: [{ winner: 1 }, { winner: 0 }, { winner: null }],
} as SheetView;

Deno.test("a game that the hand on show will close is open until that hand is settled", () => {
  deepStrictEqual(standingOf(SHEET, 4), { won: [0, 1], open: 2 });
  deepStrictEqual(standingOf(SHEET), { won: [1, 1], open: 3 });
  deepStrictEqual(standingOf(SHEET, 5), standingOf(SHEET));
});
