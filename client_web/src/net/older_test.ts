import { deepStrictEqual, strictEqual } from "node:assert";
import type { RoomsReply, View } from "./messages.ts";
import { fillInMissing } from "./older.ts";

Deno.test("of an older node's games, only the lobby's are said to be running, and none to be rated", () => {
  const reply = { rooms: ["lobby", "friend", "bot"].map((kind) => ({ kind, preset: "modern" })) } as RoomsReply;
  fillInMissing(reply);
  deepStrictEqual(reply.notices, []);
  deepStrictEqual(reply.rooms.map(({ running }) => running), [true, false, false]);
  for (const { rated, clock, games_won, rules } of reply.rooms) {
    deepStrictEqual([rated, clock, games_won, rules.preset], [false, null, null, "modern"]);
  }
});

Deno.test("an older node holds no clock, and a newer one's is left alone", () => {
  for (const held of [undefined, true]) {
    const view = { kind: "friend", clock: { held } } as View;
    fillInMissing({ view });
    strictEqual(view.clock!.held, !!held);
  }
});
