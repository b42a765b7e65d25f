// How the table will look once the server has a move, so that the move is felt at once. Pure.
import { pointsOf, rankOf } from "../../cards/names.ts";
import type { Move, View } from "../../net/messages.ts";

function isMeld(cards: string[]): boolean {
  const ranks = cards.map(rankOf);
  const span = Math.max(...ranks) - Math.min(...ranks);
  return cards.length > 2 && (span === 0 || span === cards.length - 1);
}

function without(view: View, card: string): Partial<View> {
  const hand = view.hand.filter((held) => held !== card);
  const melds = view.melds.map((meld) => meld.filter((held) => held !== card)).filter(isMeld);
  const deadwood = hand.filter((held) => !melds.flat().includes(held)).reduce((sum, held) => sum + pointsOf(held), 0);
  return { hand, melds, deadwood, drawn: null, taken: null };
}

/** All that is legal in a prediction is the discard after taking from the pile, which needs nothing from the server. */
export function predict(view: View, move: Move): View {
  const { seat, top_discard: top } = view;
  const waiting = { ...view, version: view.version + 1, legal: {}, knocks: [] };
  const played = (kind: NonNullable<View["last"]>["kind"], card: string | null = null) => ({
    ...waiting,
    previous: view.last,
    last: { seat, kind, card },
  });
  const mine = (flags: readonly boolean[]) => flags.map((flag, index) => flag || index === seat);
  switch (move.kind) {
    case "pass":
      return { ...played("pass"), turn: 1 - seat };
    case "draw_stock":
      return { ...played("draw_stock"), phase: "discard", stock_count: view.stock_count - 1 };
    case "draw_discard":
      return {
        ...played("draw_discard", top),
        phase: "discard",
        legal: view.on_fiftieth ? {} : { discard: view.hand },
        hand: [...view.hand, top!],
        drawn: top,
        taken: top,
        top_discard: view.pile?.at(-2) ?? null,
        pile_count: view.pile_count - 1,
      };
    case "discard":
      return {
        ...played("discard", move.card),
        ...without(view, move.card),
        phase: "draw",
        turn: 1 - seat,
        top_discard: move.card,
        pile_count: view.pile_count + 1,
      };
    case "knock":
      return { ...played("knock"), ...without(view, move.card), turn: null };
    case "big_gin":
      return { ...played("big_gin"), turn: null };
    case "ready":
      return { ...waiting, ready: mine(view.ready) };
    case "rematch":
      return { ...waiting, rematch: mine(view.rematch) };
    default:
      return waiting;
  }
}
