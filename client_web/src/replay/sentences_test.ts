import { doesNotMatch, strictEqual } from "node:assert";
import { text as facts } from "#text/facts.ts";
import type { Fact, Reason } from "../net/messages.ts";
import { reasonWords } from "./sentences.ts";

const PARTS = { text: "From the server.", card: "7h", cards: ["5h", "6h", "8h"], deadwood: 4, before: 11, points: 1 };

const words = (reason: Partial<Reason>, live = false) =>
  reasonWords({ ...PARTS, ...reason } as Reason, { live }).replaceAll("\x01", "|");

Deno.test("cards, lists and points are filled in, for a review and for a hint", () => {
  strictEqual(words({ fact: "in_meld" }), "The |7h| was in a meld with the |5h|, the |6h| and the |8h|.");
  strictEqual(
    words({ fact: "live", cards: ["6h", "8h"] }, true),
    "The |7h| is worth keeping: the |6h| or the |8h| would meld it.",
  );
  strictEqual(words({ fact: "worth" }), "The best move was worth about 1 point more.");
  strictEqual(
    words({ fact: "play_on", points: 3 }),
    "Waiting was worth about 3 points more than knocking with 4 deadwood.",
  );
});

Deno.test("the page can fill every blank in the server's sentences", () => {
  for (const fact of Object.keys(facts) as Fact[]) {
    for (const live of [false, true]) doesNotMatch(words({ fact }, live), /undefined|[{}]|From the server/);
  }
});

Deno.test("a fact that only a newer server knows is told in its words", () => {
  strictEqual(words({ fact: "newer" as Fact }), "From the server.");
});
