// The guided first hand: a sentence for each step, and a sound move to go with it. Pure.
import { text } from "#text/table.ts";
import { pointsOf, rankOf } from "../../cards/names.ts";
import type { View } from "../../net/messages.ts";
import { inlineCard } from "../../ui/Sentence.tsx";
import { isMyTurn } from "./queries.ts";

export interface Advice {
  words: string;
  move?: { kind: string; card?: string };
}

const words = text.guide;
/** The goal is restated while this many stock cards, or more, are left. */
const EARLY = 30;

/** The highest loose card, sparing those that are half of a meld. */
function leastUseful(view: View): string {
  const allowed = view.legal.discard!;
  const loose = view.hand.filter((card) => !view.melds.flat().includes(card));
  const partners = (card: string) =>
    loose.filter((other) =>
      other !== card && (other[0] === card[0] || (other[1] === card[1] && Math.abs(rankOf(other) - rankOf(card)) === 1))
    ).length;
  const burden = (card: string) => loose.includes(card) ? pointsOf(card) - 4 * partners(card) : -100;
  return allowed.reduce((worst, card) => burden(card) > burden(worst) ? card : worst);
}

export function guide(view: View): Advice | null {
  const { legal, top_discard: top } = view;
  if (view.settlement) return { words: words.done(view.rules.target) };
  if (view.turn === null) return null;
  const early = view.stock_count >= EARLY;
  if (!isMyTurn(view)) return { words: view.stock_count > EARLY ? words.goal : words.watch };
  if (view.knocks.length) {
    const { card } = view.knocks.reduce((best, knock) => knock.deadwood < best.deadwood ? knock : best);
    return { words: words.knock(inlineCard(card)), move: { kind: "knock", card } };
  }
  if (legal.discard) {
    const card = leastUseful(view);
    const advice = view.stock_count >= EARLY - 2
      ? words.discard(inlineCard(card))
      : words.discardAgain(inlineCard(card), view.deadwood, view.knock_limit);
    return { words: advice, move: { kind: "discard", card } };
  }
  const goal = early ? `${words.goal} ` : "";
  // An older node does not say whether the card melds.
  if (legal.draw_discard && !view.top_meld) return { words: words.goal };
  if (view.top_meld?.length) return { words: goal + words.take(inlineCard(top!)), move: { kind: "draw_discard" } };
  if (legal.pass) return { words: goal + words.pass(inlineCard(top!)), move: { kind: "pass" } };
  return { words: legal.draw_discard ? words.draw(inlineCard(top!)) : words.stockOnly, move: { kind: "draw_stock" } };
}
