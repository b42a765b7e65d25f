// A position as someone at a table sees it on their turn, and a line of play that is made up to lead to it. Pure.
import { text } from "#text/analysis.ts";
import { LAST_STOCK } from "../net/constants.ts";
import type { PlayKind, PlayView } from "../net/messages.ts";
import type { Line } from "../replay/line.ts";
import { inFull } from "../rules/edit.ts";
import { inlineCard } from "../ui/Sentence.tsx";

const words = text.impossible;

export const HAND = 10;
/** The cards that are not dealt, which the stock and the pile share. */
const UNDEALT = 52 - 2 * HAND;

export interface Snapshot extends Pick<Line, "rules" | "columns"> {
  /** Of eleven, the last is the one just drawn. */
  hand: string[];
  /** That card came from the pile. */
  taken: boolean;
  /** The top card last. */
  pile: string[];
  /** What the opponent picked up and still holds. */
  theirs: string[];
  /** The first upcard, where it matters. If it is in none of the lists, it lies under the pile. */
  upcard?: string;
  /** The opponent is to play first. It counts only at the deal. */
  iDealt?: boolean;
}

/** Its message is the cause, for `Sentence` to show. */
export class Impossible extends Error {}

interface Turn {
  seat: number;
  takes: boolean;
}

const play = (seat: number, kind: PlayKind, card: string | null = null): PlayView => ({ seat, kind, card });

function wholePile({ hand, pile, theirs, upcard }: Snapshot): string[] {
  if (!upcard || [...hand, ...theirs, pile.at(-1)].includes(upcard)) return pile;
  return [upcard, ...pile.filter((card) => card !== upcard)];
}

export const stockLeft = (snapshot: Snapshot) =>
  UNDEALT - wholePile(snapshot).length - Math.max(snapshot.hand.length - HAND, 0);

export const isDeal = (snapshot: Snapshot) =>
  snapshot.hand.length === HAND && wholePile(snapshot).length === 1 && !snapshot.theirs.length;

function check(snapshot: Snapshot): void {
  const { hand, pile, theirs, taken, rules } = snapshot;
  const lists = [["hand", hand], ["pile", pile], ["theirs", theirs]] as const;
  const places = lists.flatMap(([place, cards]) => cards.map((card) => ({ place: words.places[place], card })));
  for (const later of places) {
    const first = places.find(({ card }) => card === later.card)!;
    if (first === later) continue;
    const card = inlineCard(later.card);
    throw new Impossible(
      first.place === later.place ? words.twice(card, first.place) : words.twoPlaces(card, first.place, later.place),
    );
  }
  if (hand.length !== HAND && hand.length !== HAND + 1) throw new Impossible(words.handSize(hand.length));
  if (theirs.length > HAND) throw new Impossible(words.theirSize(theirs.length));
  const drawn = hand.length > HAND;
  if (!pile.length && !(drawn && taken)) throw new Impossible(words.noTop);
  const stock = stockLeft(snapshot);
  const lastTurn = drawn && !taken || inFull(rules).fiftieth_card;
  if (stock < LAST_STOCK + Number(!lastTurn)) throw new Impossible(words.noStock);
}

/**
 * The fewest turns that end with the opponent's. Each draw from the stock adds a card to the pile, and a take adds none,
 * so the player takes a card only where the turns would not otherwise come out right. Takes come as early as they can.
 */
function turnsFor(stockDraws: number, theirTakes: number, upcardFate?: "taken" | "picked up" | "left"): Turn[] {
  for (let myTakes = Number(upcardFate === "taken"); myTakes <= HAND; myTakes++) {
    const count = stockDraws + myTakes + theirTakes;
    const first = count % 2;
    if (upcardFate === (first ? "taken" : "picked up")) continue;
    const owed = [myTakes, theirTakes];
    const turns = Array.from({ length: count }, (_, index) => {
      const seat = (first + index) % 2;
      return { seat, takes: (index > 0 || upcardFate !== "left") && owed[seat]-- > 0 };
    });
    if (owed.every((left) => left <= 0)) return turns;
  }
  throw new Impossible(words.theyHaveNotPlayed);
}

/** A legal line that ends in the snapshot. It is worked out backwards, by taking back one turn after another. */
export function lineTo(snapshot: Snapshot): Line {
  check(snapshot);
  const { rules, columns, upcard, taken } = snapshot;
  const [dealt, drawn] = [snapshot.hand.slice(0, HAND), snapshot.hand.at(HAND)];
  const pile = [...wholePile(snapshot), ...drawn && taken ? [drawn] : []];
  if (upcard && upcard === drawn && !taken) throw new Impossible(words.upcardFromStock(inlineCard(upcard)));
  if (upcard && pile.slice(1, -1).includes(upcard)) throw new Impossible(words.beforeTaking);
  // An upcard that is on top again was picked up and later thrown back.
  const thrownBack = upcard === pile.at(-1) && pile.length + snapshot.theirs.length > 1;
  const takes = [dealt, [...thrownBack ? [upcard!] : [], ...snapshot.theirs]]
    .map((cards) => [...cards.filter((card) => card === upcard), ...cards.filter((card) => card !== upcard)]);
  const fate = takes[0][0] === upcard ? "taken" : takes[1][0] === upcard ? "picked up" : "left";
  const turns = turnsFor(pile.length - 1, takes[1].length, upcard ? fate : undefined);

  const plays = drawn ? [play(0, taken ? "draw_discard" : "draw_stock", drawn)] : [];
  const picked = turns.map(({ seat, takes: fromPile }) => fromPile ? takes[seat].shift()! : null);
  for (let index = turns.length - 1; index >= 0; index--) {
    const [{ seat }, card, thrown] = [turns[index], picked[index], pile.pop()!];
    const draw = card ? play(seat, "draw_discard", card) : play(seat, "draw_stock", seat ? null : thrown);
    plays.unshift(draw, play(seat, "discard", thrown));
    if (card) pile.push(card);
    if (card && !seat) dealt[dealt.indexOf(card)] = thrown;
  }
  const first = plays[0]?.seat ?? Number(!!snapshot.iDealt);
  if (plays[0]?.kind === "draw_stock") plays.unshift(play(first, "pass"), play(1 - first, "pass"));
  return { rules, columns, dealer: 1 - first, dealt, upcard: pile[0], plays };
}

/** What the teller sees at the end of a legal line. */
export function snapshotOf({ rules, columns, dealer, dealt, upcard, plays }: Line): Snapshot {
  const [held, pile] = [[[...dealt], []], [upcard]];
  for (const { seat, kind, card } of plays) {
    if (kind === "draw_discard") held[seat].push(pile.pop()!);
    if (kind === "draw_stock" && card) held[seat].push(card);
    if (kind !== "discard") continue;
    held[seat] = held[seat].filter((each) => each !== card);
    pile.push(card!);
  }
  const [hand, theirs] = held;
  const taken = hand.length > HAND && plays.at(-1)!.kind === "draw_discard";
  return { rules, columns, hand, taken, pile, theirs, upcard, iDealt: !dealer };
}
