// Moves that are tried on the board, and taken back. Pure.
import type { PlayView, PositionView } from "../net/messages.ts";
import type { Line } from "../replay/line.ts";
import type { Board } from "./link.ts";
import { snapshotOf } from "./snapshot.ts";
import { DECK } from "./typed.ts";

export type Draw = "draw_stock" | "draw_discard";

const withPlays = (board: Board, plays: PlayView[]): Board => ({ ...board, line: { ...board.line, plays } });

export const after = (board: Board, ...plays: PlayView[]) => withPlays(board, [...board.line.plays, ...plays]);

/** The opponent's draw and discard go together. What was made up stays, and then this gives null. */
export function undone(board: Board): Board | null {
  const { plays } = board.line;
  const last = plays.at(-1);
  const kept = plays.length - (last?.seat && last.kind === "discard" ? 2 : 1);
  return kept < board.assumed ? null : withPlays(board, plays.slice(0, kept));
}

/** On the opponent's turn: the board before the player's last move, and that move. Null if they have made none. */
export function lastMove(board: Board): [Board, PlayView] | null {
  const { plays } = board.line;
  const at = plays.map(({ seat }) => seat).lastIndexOf(0);
  return at < 0 ? null : [withPlays(board, plays.slice(0, at)), plays[at]];
}

/** A position lists only the teller's own moves. */
export function drawsOpenToThem({ phase, previous, last, on_fiftieth }: PositionView): Draw[] {
  if (phase === "discard" || on_fiftieth) return [];
  if (phase === "upcard") return ["draw_discard"];
  return last?.kind === "pass" && previous?.kind === "pass" ? ["draw_stock"] : ["draw_stock", "draw_discard"];
}

/** The cards that may be in the stock, and those that the opponent may discard once they have drawn. */
export function possibleCards(line: Line): { stock: string[]; discards: string[] } {
  const { hand, pile, theirs } = snapshotOf(line);
  const stock = DECK.filter((card) => ![...hand, ...pile, ...theirs].includes(card));
  const free = line.plays.at(-1)?.kind === "draw_discard" ? theirs.slice(0, -1) : theirs;
  return { stock, discards: theirs.length > hand.length ? free : [...stock, ...free] };
}
