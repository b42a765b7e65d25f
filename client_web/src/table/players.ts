import { text } from "#text/table.ts";
import type { SeatView } from "../net/messages.ts";
import { isolated } from "../text/isolated.ts";

/** Only a live room knows who is connected, and their ratings. */
export type Player = Pick<SeatView, "name"> & Partial<SeatView> | null;
type Seating = { players: Player[]; seat: number };

export const nameOf = (player: Player) => player?.name || text.gone;
export const opponentOf = ({ players, seat }: Seating) => players[1 - seat];
export const isAgainstBot = (seating: Seating) => !!opponentOf(seating)?.bot;
/** Ready to stand inside a sentence. */
export const opponentName = (seating: Seating) => isolated(nameOf(opponentOf(seating)));
