import { useEffect } from "preact/hooks";
import { text } from "#text/replay.ts";
import { request, status, whenOnline } from "../net/connection.ts";
import { forgetRoom, joinRoom, roomView } from "../net/rooms.ts";
import { path } from "../router.tsx";
import { roomPath } from "../routes.ts";

function stayAt(room: string): () => void {
  const stop = whenOnline(() => joinRoom(room).catch(() => {}));
  return () => {
    stop();
    // The table follows the room for itself, and may have begun to already.
    if (path.peek() === roomPath(room)) return;
    if (status.peek() === "online") request("leave", { room }).catch(() => {});
    forgetRoom(room);
  };
}

/** Keeps the player's seat while they study a game that is still going, and calls them back if a clock is running. */
export function LiveGameBanner({ room }: { room: string }) {
  useEffect(() => stayAt(room), [room]);
  const view = roomView(room).value;
  const timed = view?.clock && !view.result;
  const dealt = view?.turn != null;
  return (
    <div class="replay-call" role="status">
      {timed && (
        <p class={dealt ? "urgent" : undefined}>
          {dealt ? text.tableWaits : text.tableDealsSoon} <a href={roomPath(room)}>{text.toTable}</a>
        </p>
      )}
    </div>
  );
}
