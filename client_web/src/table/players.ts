import { text } from "#text/table.ts";
import type { SeatView } from "../net/messages.ts";
import { isolated } from "../text/isolated.ts";

/** Only a live room knows who is connected, and their ratings. */
export type Player = Pick<SeatView, "name"> & Partial<SeatView> | null;

export const nameOf = (player: Player) => player?.name || text.gone;

/** The other seat's name, ready to stand inside a sentence. */
export function opponentName({ players, seat }: { players: Player[]; seat: number }): string {
  return isolated(nameOf(players[1 - seat]));
}
