// The order of the cards in a hand, and how they are split into rows. Pure.
import { rankOf } from "../../cards/names.ts";

export const SORTS = ["melds", "rank", "suit", "manual"] as const;
export type Sort = typeof SORTS[number];

/** Cards that lie together, with a gap on either side. */
export interface Group {
  cards: string[];
  meld: boolean;
}

/** Black and red in turn, so that neighbouring suits are told apart at a glance. */
const SUIT_ORDER = "shcd";
/** Each overlapped card shows about half of itself. */
const OVERLAP = 0.5;

const suitOf = (card: string) => SUIT_ORDER.indexOf(card[1]);
export const byRank = (a: string, b: string) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b);
const bySuit = (a: string, b: string) => suitOf(a) - suitOf(b) || rankOf(a) - rankOf(b);

export const cardsIn = (groups: Group[]) => groups.flatMap((group) => group.cards);

/** Melds first, and then the deadwood from low to high. */
export function inMelds(hand: string[], melds: string[][]): Group[] {
  const groups = melds.map((meld) => ({ cards: [...meld].sort(byRank), meld: true }));
  groups.sort((a, b) => byRank(a.cards[0], b.cards[0]));
  const loose = hand.filter((card) => !melds.flat().includes(card)).sort(byRank);
  return loose.length ? [...groups, { cards: loose, meld: false }] : groups;
}

/** In a manual sort, cards that `order` does not name go to the end. */
export function arrange(hand: string[], melds: string[][], sort: Sort, order: string[]): Group[] {
  const grouped = inMelds(hand, melds);
  if (sort === "melds" || !hand.length) return grouped;
  const cards = sort === "manual"
    ? [...new Set([...order.filter((card) => hand.includes(card)), ...cardsIn(grouped)])]
    : [...hand].sort(sort === "rank" ? byRank : bySuit);
  return [{ cards, meld: false }];
}

export function moved(cards: string[], card: string, to: number): string[] {
  const rest = cards.filter((other) => other !== card);
  rest.splice(Math.max(to, 0), 0, card);
  return rest;
}

/** The width of a row, in cards. */
function width(row: Group[]): number {
  return row.length + (cardsIn(row).length - row.length) * OVERLAP;
}

/** The two most even rows. Breaking a group costs something, and breaking a meld costs more. */
export function inTwoRows(groups: Group[]): Group[][] {
  let best = { rows: [groups], cost: Infinity };
  groups.forEach(({ cards, meld }, index) => {
    for (let cut = 1; cut <= cards.length; cut++) {
      const rest = cards.slice(cut);
      const rows = [
        [...groups.slice(0, index), { cards: cards.slice(0, cut), meld }],
        [...(rest.length ? [{ cards: rest, meld }] : []), ...groups.slice(index + 1)],
      ];
      const cost = Math.max(...rows.map(width)) + (rest.length ? (meld ? 2 : 1.1) : 0);
      if (cost < best.cost) best = { rows, cost };
    }
  });
  return best.rows;
}
