// Where a game of Hollywood stands, which one pair of scores cannot say. Pure.
import type { Replay, SheetView } from "../../net/messages.ts";

/** The game that a hand belongs to. */
export type GameInfo = Pick<Replay, "room" | "game" | "hand_number" | "dealer" | "rules" | "sheet">;

export interface Standing {
  /** Games won, by seat. */
  won: number[];
  /** The number of the first game that is open, whose scores are on show; 0 once all are closed. */
  open: number;
}

/** In a replay the sheet already has the hand on show. Name it as `unsettledHand` to leave it out. */
export function standingOf({ columns, lines }: SheetView, unsettledHand = 0): Standing {
  const early = lines[unsettledHand - 1]?.columns ?? [];
  const winners = columns.map(({ winner }, game) => early.includes(game) ? null : winner);
  return {
    won: [0, 1].map((seat) => winners.filter((winner) => winner === seat).length),
    open: winners.indexOf(null) + 1,
  };
}
