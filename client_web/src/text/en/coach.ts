// The coach's sentences. A card arrives ready to be shown and spoken.
import type { Fact, PlayKind } from "../../net/messages.ts";

/** The parts of a `Reason`. */
export interface Parts {
  card: string;
  cards: string[];
  deadwood?: number;
  before?: number;
  points?: number;
}

function listed(cards: string[], joiner: string): string {
  const words = cards.map((card) => `the ${card}`);
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}` : words.join("");
}

const all = (cards: string[]) => listed(cards, "and");
const any = (cards: string[]) => listed(cards, "or");
const worth = (points = 0) => `worth about ${points} ${points === 1 ? "point" : "points"} more`;

/** Each fact as a review says it, and as a hint does. */
const facts: Record<Fact, (parts: Parts) => [string, string]> = {
  gin: ({ card }) => [`You had gin, by putting the ${card} face down.`, `You have gin: put the ${card} face down.`],
  big_gin: () => ["All eleven cards melded, which is big gin.", "All eleven cards meld, which is big gin."],
  knock_now: ({ deadwood, points }) => [
    `Knocking here, with ${deadwood} deadwood, was ${worth(points)} than waiting.`,
    `Knocking now, with ${deadwood} deadwood, is ${worth(points)} than waiting.`,
  ],
  play_on: ({ deadwood, points }) => [
    `Waiting was ${worth(points)} than knocking with ${deadwood} deadwood.`,
    `Waiting is ${worth(points)} than knocking with ${deadwood} deadwood.`,
  ],
  gin_draws: ({ cards }) => [
    `With the better move, drawing ${any(cards)} would have given you gin.`,
    `Drawing ${any(cards)} would then give you gin.`,
  ],
  knock_draws: ({ cards }) => [
    `With the better move, drawing ${any(cards)} would have let you knock.`,
    `Drawing ${any(cards)} would then let you knock.`,
  ],
  pile_melds: ({ card, cards }) => [
    `The ${card} on the pile made a meld with ${all(cards)}.`,
    `The ${card} on the pile makes a meld with ${all(cards)}.`,
  ],
  pile_lowers: ({ card, before, deadwood }) => [
    `Taking the ${card} could have cut your deadwood from ${before} to ${deadwood}.`,
    `Taking the ${card} can cut your deadwood from ${before} to ${deadwood}.`,
  ],
  pile_no_meld: ({ card }) => [
    `The ${card} on the pile made no meld in your hand.`,
    `The ${card} on the pile makes no meld in your hand.`,
  ],
  in_meld: ({ card, cards }) => [
    `The ${card} was in a meld with ${all(cards)}.`,
    `The ${card} is in a meld with ${all(cards)}.`,
  ],
  dangerous: ({ card, cards }) => [
    `The ${card} was dangerous: they had picked up ${all(cards)}.`,
    `The ${card} is dangerous: they have picked up ${all(cards)}.`,
  ],
  safe: ({ card }) => [
    `The ${card} was safe to throw: they could not meld it.`,
    `The ${card} is safe to throw: they cannot meld it.`,
  ],
  unwanted: ({ card, cards }) => [
    `They had thrown away ${all(cards)}, so they were less likely to want the ${card}.`,
    `They have thrown away ${all(cards)}, so they are less likely to want the ${card}.`,
  ],
  lays_off: ({ card, cards }) => [
    `The ${card} fitted ${all(cards)}, which they had picked up, so you might have laid it off.`,
    `The ${card} fits ${all(cards)}, which they have picked up, so you may be able to lay it off.`,
  ],
  live: ({ card, cards }) => [
    `The ${card} was worth keeping: ${any(cards)} would have melded it.`,
    `The ${card} is worth keeping: ${any(cards)} would meld it.`,
  ],
  lone: ({ card, deadwood }) => [
    `The ${card} counted ${deadwood}, and no single draw could meld it.`,
    `The ${card} counts ${deadwood}, and no single draw can meld it.`,
  ],
  leaves: ({ card, deadwood, before }) => [
    `Parting with the ${card} would have left ${deadwood} deadwood instead of ${before}.`,
    `Parting with the ${card} leaves ${deadwood} deadwood; the next best move leaves ${before}.`,
  ],
  worth: ({ points }) => [`The best move was ${worth(points)}.`, `This is ${worth(points)} than the next best move.`],
};

/** Each move as it was made, and as advice. A card never starts a line by itself. */
const moves: Record<PlayKind, (card: string) => [string, string]> = {
  pass: () => ["passed", "pass"],
  draw_stock: () => ["drew from the stock", "draw from the stock"],
  draw_discard: (card) => [`took the\u00a0${card}`, `take the\u00a0${card}`],
  discard: (card) => [`discarded the\u00a0${card}`, `discard the\u00a0${card}`],
  knock: (card) => [`knocked with the\u00a0${card}`, `knock with the\u00a0${card}`],
  big_gin: () => ["laid down big gin", "lay down big gin"],
};

export const text = {
  facts,
  moves,
  hint: (advice: string) => `${advice[0].toUpperCase()}${advice.slice(1)}.`,
};
