import { deepStrictEqual, strictEqual } from "node:assert";
import { boardIn, boardPath } from "./link.ts";
import { after, lastMove, possibleCards, undone } from "./trying.ts";

const LINK = "rules=modern&target=200&big_gin_bonus=null&open_pile=true&score=40-55&dealer=them" +
  "&dealt=Ac2c3c4c5c6c7c8c9cTc&plays=p.p.d5d.5d.t.Kh.dQs.Tc&assumed=4&up=Js";
const board = boardIn(LINK)!;

Deno.test("a link is read, and written again the same", () => {
  deepStrictEqual(board.line.rules, { preset: "modern", target: 200, big_gin_bonus: null, open_pile: true });
  deepStrictEqual(board.line.plays.map(({ seat }) => seat), [0, 1, 0, 0, 1, 1, 0, 0]);
  strictEqual(boardPath(board), `/analysis#${LINK}`);
});

Deno.test("a link survives a full stop and escaped signs, but no cut and no stray card", () => {
  for (const sent of [`${LINK}).`, encodeURIComponent(LINK)]) deepStrictEqual(boardIn(sent), board);
  for (let length = 0; length < LINK.length; length++) strictEqual(boardIn(LINK.slice(0, length)), null);
  for (const [part, damaged] of [["5d.t", "5x.t"], ["modern", "constructor"], ["40-55", "40"], ["Ac2c", "Ac2"]]) {
    strictEqual(boardIn(LINK.replace(part, damaged)), null);
  }
});

Deno.test("undo takes back one move of mine or a whole turn of theirs, and nothing that was made up", () => {
  const lengths = [];
  for (let at: typeof board | null = board; at; at = undone(at)) lengths.push(at.line.plays.length);
  deepStrictEqual(lengths, [8, 7, 6, 4]);
  deepStrictEqual(lastMove(board), [undone(board), { seat: 0, kind: "discard", card: "Tc" }]);
});

Deno.test("the opponent may discard what is unseen or what they picked up, but not what they have just taken", () => {
  const { stock, discards } = possibleCards(after(board, { seat: 1, kind: "draw_discard", card: null }).line);
  strictEqual(stock.length, 52 - 10 - 2 - 2);
  deepStrictEqual(discards, [...stock, "5d"]);
});
