// Questions about a position. Pure.
import type { PositionView } from "../../net/messages.ts";

const WARN_AT_DRAWS = 4;

export const isMyTurn = (position: PositionView) => position.turn === position.seat;
export const isDiscarding = (position: PositionView) => isMyTurn(position) && position.phase === "discard";
export const canGin = (position: PositionView) => position.knocks.some((knock) => !knock.deadwood);
export const stockIsLow = (position: PositionView) => position.draws_left <= WARN_AT_DRAWS;

/** The card that the opponent took from the pile, if that was in the turn now on show. */
export function takenByOpponent({ last, previous, seat }: PositionView): string | null {
  const draw = last?.kind === "discard" ? previous : last;
  return draw?.kind === "draw_discard" && draw.seat !== seat ? draw.card : null;
}
