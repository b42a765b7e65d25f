// Fills in the coach's sentences, which are in facts.ts. A card arrives ready to be shown and spoken.
import { text as sentences } from "#text/facts.ts";
import type { Fact, PlayKind } from "../../net/messages.ts";

/** The parts of a `Reason`. */
interface Parts {
  card: string;
  cards: string[];
  deadwood?: number;
  before?: number;
  points?: number;
}

/** More draws than this are counted, and not named. */
const LONGEST_LIST = 4;

const capitalised = (words: string) => words[0].toUpperCase() + words.slice(1);

function listed(cards: string[], joiner: string): string {
  const words = cards.map((card) => `the ${card}`);
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}` : words.join("");
}

function filled(sentence: string, { card, cards, points, ...figures }: Parts): string {
  const blanks: Record<string, unknown> = {
    ...figures,
    card: `the ${card}`,
    all: listed(cards, "and"),
    any: cards.length > LONGEST_LIST ? `any of ${cards.length} live cards` : listed(cards, "or"),
    points: `${points} ${points === 1 ? "point" : "points"}`,
  };
  return capitalised(sentence.replace(/\{(\w+)\}/g, (_, name) => `${blanks[name]}`));
}

/** Each fact as a review says it, and as a hint does. */
const facts = Object.fromEntries(
  Object.entries(sentences).map(([fact, both]) => [fact, (parts: Parts) => both.map((each) => filled(each, parts))]),
) as Record<Fact, (parts: Parts) => string[]>;

/** Each move as it was made, and as advice. A card never starts a line by itself. */
const moves: Record<PlayKind, (card: string) => [string, string]> = {
  pass: () => ["passed", "pass"],
  draw_stock: () => ["drew from the stock", "draw from the stock"],
  draw_discard: (card) => [`took the\u00a0${card}`, `take the\u00a0${card}`],
  discard: (card) => [`discarded the\u00a0${card}`, `discard the\u00a0${card}`],
  knock: (card) => [`knocked with the\u00a0${card}`, `knock with the\u00a0${card}`],
  big_gin: () => ["laid down big gin", "lay down big gin"],
};

interface Delay {
  name: string;
  others: number;
}

export const text = {
  facts,
  moves,
  playOn: (discard: string) => `play on and ${discard}`,
  hint: (advice: string) => `${capitalised(advice)}.`,

  /** Why the server keeps a bot's turn, a hint or a review waiting. */
  delays: {
    turn: {
      warming_up: ({ name }: Delay) => `${name} is warming up. On a new server this can take a minute.`,
      busy: ({ name }: Delay) => `The server is busy, so ${name} is slow. The wait costs you no time.`,
      failing: ({ name }: Delay) => `${name} cannot move just now, and keeps trying. Your game is kept.`,
    },
    hint: {
      warming_up: (_: Delay) => "The coach is warming up. Your hint will come by itself.",
      busy: (_: Delay) => "The coach is busy. Your hint will come by itself.",
      failing: (_: Delay) => "The coach has run into trouble, and is trying again.",
    },
    review: {
      warming_up: (_: Delay) => "The coach is warming up. On a new server this can take a minute.",
      busy: ({ others }: Delay) =>
        `The coach is taking turns between you and ${others} other ${others === 1 ? "player" : "players"}.`,
      failing: (_: Delay) => "The coach has run into trouble, and is trying again.",
    },
  },
};
