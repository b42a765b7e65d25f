import { doesNotMatch, strictEqual } from "node:assert";
import { text as coach } from "#text/coach.ts";
import { text as facts } from "#text/facts.ts";
import type { Fact, Reason } from "../net/messages.ts";
import { reasonWords } from "./sentences.ts";

const PARTS = {
  text: "From the server.",
  card: "7h",
  cards: ["5h", "6h", "8h"],
  deadwood: 4,
  before: 11,
  points: 1,
  chance: 61,
  other: 54,
  odds: [4, 5],
};

const words = (reason: Partial<Reason>, live = false) =>
  reasonWords({ ...PARTS, ...reason } as Reason, { live }).replaceAll("\x01", "|");

Deno.test("cards, lists and points are filled in, for a review and for a hint", () => {
  strictEqual(words({ fact: "in_meld" }), "The |7h| was in a meld with the |5h|, the |6h| and the |8h|.");
  strictEqual(
    words({ fact: "live", cards: ["6h", "8h"] }, true),
    "The |7h| is worth keeping: the |6h| or the |8h| would meld it.",
  );
  strictEqual(
    words({ fact: "knock_for_game" }),
    "You needed 1 point for the game, and a knock with 4 deadwood wins the hand about four times in five.",
  );
  strictEqual(
    words({ fact: "wait_for_gin", cards: ["5h"], odds: [1, 20] }, true),
    "Don’t knock yet: you have one live card for gin, and would get there first about one time in 20.",
  );
});

Deno.test("only a certain chance is 0% or 100%", () => {
  const said = [0, 0.004, 0.5, 0.996, 1].map((chance) => coach.chance(chance));
  strictEqual(said.join(), "0%,under 1%,50%,over 99%,100%");
  strictEqual([0.9999, 0.5432, 1].map((chance) => coach.chance(chance, 1)).join(), "over 99.9%,54.3%,100%");
});

Deno.test("the page can fill every blank in the server's sentences", () => {
  for (const fact of Object.keys(facts) as Fact[]) {
    for (const live of [false, true]) doesNotMatch(words({ fact }, live), /undefined|[{}]|From the server/);
  }
});

Deno.test("a fact that only a newer server knows is told in its words", () => {
  strictEqual(words({ fact: "newer" as Fact }), "From the server.");
});
