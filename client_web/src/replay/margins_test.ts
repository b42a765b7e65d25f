import { deepStrictEqual } from "node:assert";
import { marginsFor, summed } from "./margins.ts";

Deno.test("rounded hands add up to the rounded game, from either seat", () => {
  const hands = [10, -4, 7].map((points) => ({ points, play: 1.4, cards: points - 1.4 }));
  deepStrictEqual(marginsFor(hands, 0).map(({ play }) => play), [1, 2, 1]);
  deepStrictEqual(summed(marginsFor(hands, 0)), { points: 13, play: 4, cards: 9 });
  deepStrictEqual(summed(marginsFor(hands, 1)), { points: -13, play: -4, cards: -9 });
});
