import { deepStrictEqual } from "node:assert";
import type { Hint, PlayedMove } from "../net/messages.ts";
import { whyWords } from "./verdict.ts";

const OPTIONS = [
  { move: { kind: "discard", card: "Qh" }, deadwood: 5, danger: 10 },
  { move: { kind: "discard", card: "2s" }, deadwood: 5, danger: 12 },
  { move: { kind: "knock", card: "Qh" }, deadwood: 5 },
  { move: { kind: "discard", card: "8d" }, deadwood: 27, danger: 40 },
];

function why(tried?: number, fact = "little_hurry") {
  const hint = { options: OPTIONS, reasons: [{ fact, card: "Qh", odds: [1, 5] }] } as unknown as Hint;
  return whyWords(hint, OPTIONS[tried!]?.move as PlayedMove).map((words) => words.replaceAll("\x01", ""));
}

Deno.test("a move that is tried gets only the reasons that are about it", () => {
  for (const tried of [undefined, 0, 2]) {
    deepStrictEqual(why(tried), ["There is no hurry: they would beat you to it about one time in five."]);
  }
  deepStrictEqual(why(1), []);
  deepStrictEqual(why(3), [
    "Parting with the Qh would have left 5 deadwood instead of 27.",
    "The 8d was likelier than the Qh to make them a meld: about 40% against 10%.",
  ]);
  deepStrictEqual(why(3, "gin"), ["You have gin: put the Qh face down."]);
});
