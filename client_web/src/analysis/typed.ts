// Cards as people type them. Pure.
import { text as words } from "#text/analysis.ts";
import { cardLabel, cardName } from "../cards/names.ts";
import { RANKS, SUITS } from "../net/constants.ts";

export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const SIGNS = "♣♦♥♠♧♢♡♤";
const RANK = "(10|[a2-9tjqk])";
const SUIT = `([${SUITS}${SIGNS}])`;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;
const BETWEEN = /[\s,;.+/|&()[\]{}"'“”‘’–—-]+/;
const CARD = RegExp(RANK + SUIT, "gi");
const LONE_SUIT = RegExp(`${RANK} +${SUIT}(?![a-z])`, "gi");
const SUIT_FIRST = RegExp(`${SUIT} ?${RANK}`, "gi");
const STARTS_WITH_SUIT = RegExp(`^\\W*?${SUIT_FIRST.source}`, "i");

interface Typed {
  cards: string[];
  /** The first word that is not a card. */
  wrong?: string;
}

function named(rank: string, suit: string): string {
  return (rank === "10" ? "T" : rank.toUpperCase()) + (SUITS[SIGNS.indexOf(suit) % 4] ?? suit.toLowerCase());
}

/** Apart or run together, as in `10h, J ♥ QhKh`; suit first, as in `♥10 ♥J`; or in full, as `queen of hearts`. */
export function readCards(typed: string): Typed {
  let text = typed.replace(INVISIBLE, "").normalize("NFKC").replace(/\s+/g, " ");
  text = words.inShort(text);
  if (STARTS_WITH_SUIT.test(text)) text = text.replace(SUIT_FIRST, "$2$1");
  for (const card of DECK) text = text.replace(RegExp(cardName(card), "gi"), card);
  const read: Typed = { cards: [] };
  for (const word of text.replace(LONE_SUIT, "$1$2").split(BETWEEN)) {
    if (word.replace(CARD, "")) read.wrong ??= word;
    else read.cards.push(...[...word.matchAll(CARD)].map(([, rank, suit]) => named(rank, suit)));
  }
  return read;
}

export const writeCards = (cards: string[]) => cards.map(cardLabel).join(" ");
