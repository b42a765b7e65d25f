// A game that has no page of its own, because it is still going or is not the reader's.
import { text } from "#text/player.ts";
import { request, type RequestError } from "../../net/connection.ts";
import type { GameSummary } from "../../net/messages.ts";
import { playerPath, roomPath } from "../../routes.ts";
import { Notice } from "../../ui/Page.tsx";

export const isShut = (error?: Error) =>
  ["no_room", "forbidden", "bad_request"].includes((error as RequestError)?.code);

/** A finished game, or null for one of the player's own that is still going. */
export async function findGame(which: { room: string; game: number }): Promise<{ game: GameSummary | null }> {
  try {
    return await request("game", which);
  } catch (error) {
    // Only a finished game has a summary. The refusal of its review says which this is.
    const refusal = isShut(error as Error) && await request("review_game", which).catch((refusal) => refusal);
    if ((refusal as RequestError).reason === "game_unfinished") return { game: null };
    throw error;
  }
}

export function NotFinished({ room }: { room: string }) {
  return (
    <Notice title={text.notFinished}>
      <p>{text.notFinishedHelp}</p>
      <a class="button primary" href={roomPath(room)}>{text.toTable}</a>
    </Notice>
  );
}

export function NotYours() {
  return (
    <Notice title={text.notYours}>
      <p>{text.notYoursHelp}</p>
      <a class="text-button" href={playerPath("history")}>{text.allGames}</a>
    </Notice>
  );
}
