// That every line is legal, and leads where it should, is judged by the server's rules in tests/client/test_lines.py.
import { deepStrictEqual, strictEqual, throws } from "node:assert";
import { BLANK, type Draft, draftOf, snapshotIn } from "./draft.ts";
import { boardPath } from "./link.ts";
import { lineTo, snapshotOf, stockLeft } from "./snapshot.ts";
import { DECK } from "./typed.ts";

const TEN = "Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc";
const OKLAHOMA = { preset: "oklahoma" };

const entered = (typed: Partial<Draft>) => snapshotIn({ ...BLANK, hand: TEN, top: "Kh", ...typed });

function madeUp(typed: Partial<Draft>): string {
  const parts = new URLSearchParams(boardPath({ line: lineTo(entered(typed)), assumed: 0 }));
  return ["dealer", "up", "plays"].map((part) => parts.get(part) ?? "-").join(" ");
}

Deno.test("the shortest hand is made up, in which the opponent threw the top card", () => {
  strictEqual(madeUp({}), "them Kh -");
  strictEqual(madeUp({ iDealt: true }), "me Kh -");
  strictEqual(madeUp({ hand: `${TEN} 2d` }), "them Kh p.p.d2d");
  strictEqual(madeUp({ hand: `${TEN} 2d`, top: "", taken: true }), "them 2d t");
  strictEqual(madeUp({ under: "Qs" }), "me Qs p.p.d.Kh");
  strictEqual(madeUp({ under: "Qs Js", theirs: "5d" }), "me 5d t.Qs.dJs.Js.d.Kh");
  strictEqual(madeUp({ under: "Qs", theirs: "5d" }), "them Qs p.p.d5d.5d.t.Kh");
  strictEqual(madeUp({ theirs: "5d 6d" }), "me 5d t.Ac.t.6d.t.Kh");
});

Deno.test("the first upcard is where it was entered, or else under the pile", () => {
  strictEqual(madeUp({ rules: OKLAHOMA, upcard: "4s" }), "me 4s p.p.d.Kh");
  strictEqual(madeUp({ rules: OKLAHOMA, upcard: "4c", under: "Qs" }), "them 4c t.Qs.d.Kh");
  strictEqual(stockLeft(entered({ rules: OKLAHOMA, upcard: "4s" })), 30);
  strictEqual(stockLeft(entered({ upcard: "4s" })), 31);
});

Deno.test("a line gives back the form that it was made from", () => {
  const snapshot = entered({ hand: `${TEN} 2d`, taken: true, under: "Qs Js", theirs: "5d", scores: [["12", " 7 "]] });
  deepStrictEqual(snapshot.columns, [[12, 7]]);
  deepStrictEqual(snapshotIn(draftOf(snapshotOf(lineTo(snapshot)))), snapshot);
});

Deno.test("an impossible position is refused with its cause", () => {
  const causes: [Partial<Draft>, RegExp][] = [
    [{ hand: "Ac 2c" }, /has 2 cards/],
    [{ hand: `${TEN} Jc Qc` }, /has 12 cards/],
    [{ hand: `${TEN} Ac` }, /Ac. is entered twice in your hand/],
    [{ top: "2c" }, /2c. cannot be both in your hand and in the pile/],
    [{ theirs: "Kh" }, /Kh. cannot be both in the pile and among/],
    [{ theirs: DECK.slice(13, 24).join() }, /you have entered 11/],
    [{ top: "" }, /on top of the pile/],
    [{ top: "", under: "Kh" }, /on top of the pile/],
    [{ top: "Kh Qh" }, /only one card/],
    [{ under: "Qs 1d" }, /“1d” is not a card/],
    [{ top: "Ks", under: DECK.slice(13, 42).join() }, /stock would have run out/],
    [{ scores: [["-5", "0"]] }, /whole number/],
    [{ rules: OKLAHOMA }, /Enter the first upcard/],
    [{ rules: OKLAHOMA, upcard: "4c" }, /has had a turn since/],
    [{ rules: OKLAHOMA, upcard: "2d", hand: `${TEN} 2d` }, /cannot have just drawn it/],
    [{ rules: OKLAHOMA, upcard: "Kh", hand: `${TEN} 2d`, taken: true, under: "Qs" }, /before you took/],
  ];
  for (const [typed, cause] of causes) throws(() => lineTo(entered(typed)), cause);
});
