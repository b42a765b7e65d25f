import { deepStrictEqual, match, strictEqual } from "node:assert";
import type { Option, PlayOut } from "../net/messages.ts";
import { chanceWords, findingWords, pointsWords } from "./playedOut.ts";

const PAIR = [
  { move: { kind: "draw_stock" }, expected: 5, win_chance: 0.62 },
  { move: { kind: "pass" }, expected: 2.5, win_chance: 0.6 },
] as Option[];

const interval = (low: number, mean: number, high: number) => ({ low, mean, high });

function said(gap: [number, number, number], favours: number | null, by_score = false, pair = PAIR): string {
  return findingWords({ gap: interval(...gap), favours, by_score } as PlayOut, pair).join(" ");
}

Deno.test("the finding agrees, disagrees or cannot tell, and its interval is rounded outwards", () => {
  strictEqual(
    said([1.19, 2.1, 3.01], 0),
    "The play-outs agree with the coach: it is better to draw from the stock, by about 2.1 points. " +
      "The gap is probably between 1.1 and 3.1. The coach had thought it better by 2.5 points to draw from the stock.",
  );
  match(said([-2.3, -1.16, -0.02], 1), /disagree.* better to pass, by about 1\.2 points\..* between 0\.02 and 2\.3\./);
  match(said([-1.31, -0.4, 0.5], null), /cannot tell these two moves apart: any gap is probably within 1\.4 points/);
  match(said([0, 0, 0], null), /came out level in points/);
  match(said([0, 0, 0], null, true), /came out level in the chance of the game/);
});

Deno.test("where the score counts, the gap is in games", () => {
  match(said([0.0007, 0.011, 0.0213], 0, true), /about 1\.1 games in 100.* 0\.07 and 2\.2\..* by 2\.0 games in 100/);
});

Deno.test("play-outs neither agree nor disagree with a coach that found no gap", () => {
  const level = [PAIR[0], { ...PAIR[1], expected: 5 }];
  match(
    said([-3, -2, -1], 1, false, level),
    /^The play-outs find it better to pass.* next to nothing between them in points\.$/,
  );
});

Deno.test("a result is certain only where the coach knows it to be", () => {
  deepStrictEqual(chanceWords(interval(1, 1, 1), PAIR[0]), ["over 99.9%"]);
  deepStrictEqual(chanceWords(interval(0, 0.002, 0.005), PAIR[0]), ["0.2%", "under 0.1% to 0.5%"]);
  deepStrictEqual(chanceWords(interval(1, 1, 1), { ...PAIR[0], win_chance: 1 }), ["100%"]);
  deepStrictEqual(pointsWords(interval(-0.52, 0.01, 0.54)), ["0.0", "−0.5 to +0.5"]);
});
