import { roomView } from "../net/rooms.ts";
import { useRoom } from "../pages/room/useRoom.ts";
import { text } from "../text/en/replay.ts";

/** Keeps the player's seat while they study a game that is still going, and calls them back if a clock is running. */
export function LiveTable({ room }: { room: string }) {
  useRoom(room);
  const view = roomView(room).value;
  const timed = view?.clock && !view.result;
  const dealt = view?.turn != null;
  return (
    <div class="replay-call" role="status">
      {timed && (
        <p class={dealt ? "urgent" : undefined}>
          {dealt ? text.tableWaits : text.tableDealsSoon} <a href={`/r/${room}`}>{text.toTable}</a>
        </p>
      )}
    </div>
  );
}
