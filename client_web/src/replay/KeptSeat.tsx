import { useEffect } from "preact/hooks";
import { endedBehind } from "../away/activity.ts";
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

/**
 * Keeps the player's seat while they study a game that is still going, so that it cannot be claimed from them. The
 * server then takes them to have seen its end, so they are told of that here.
 */
export function KeptSeat({ room }: { room: string }) {
  useEffect(() => stayAt(room), [room]);
  const over = !!roomView(room).value?.result;
  useEffect(() => {
    endedBehind.value = over ? room : "";
    return () => void (endedBehind.value = "");
  }, [over]);
  return null;
}
