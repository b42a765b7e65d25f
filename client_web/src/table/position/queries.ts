// Questions about a position. Pure.
import { pointsOf } from "../../cards/names.ts";
import type { PositionView } from "../../net/messages.ts";

const WARN_AT_DRAWS = 4;
/** The `deadwood` of a prediction whose melds only the server can work out. */
export const UNKNOWN = -1;

type Melded = Pick<PositionView, "hand" | "melds">;

export const isMyTurn = (position: PositionView) => position.turn === position.seat;
export const isDiscarding = (position: PositionView) => isMyTurn(position) && position.phase === "discard";
export const canGin = (position: PositionView) => position.knocks.some((knock) => !knock.deadwood);
export const stockIsLow = (position: PositionView) => position.draws_left <= WARN_AT_DRAWS;

export const looseCards = ({ hand, melds }: Melded) => hand.filter((card) => !melds.flat().includes(card));
export const looseCount = (melded: Melded) => looseCards(melded).reduce((sum, card) => sum + pointsOf(card), 0);
/** What the cards outside the framed melds count. With eleven cards, `deadwood` itself leaves out the best discard. */
export const deadwoodOnShow = (position: PositionView) => position.deadwood === UNKNOWN ? null : looseCount(position);

/** The deadwood that a discard or a knock with this card leaves, where the server has said. */
export function leftBy({ knocks, leaves, legal }: PositionView, card: string): number | undefined {
  return knocks.find((knock) => knock.card === card)?.deadwood ?? leaves[legal.discard?.indexOf(card) ?? -1];
}

/** The card that the opponent took from the pile, if that was in the turn now on show. */
export function takenByOpponent({ last, previous, seat }: PositionView): string | null {
  const draw = last?.kind === "discard" ? previous : last;
  return draw?.kind === "draw_discard" && draw.seat !== seat ? draw.card : null;
}
