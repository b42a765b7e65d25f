import { useEffect, useState } from "preact/hooks";
import { onPush, request, type RequestError, status, whenOnline } from "../../net/connection.ts";
import type { Invitation } from "../../net/messages.ts";
import { forgetRoom, joinRoom, roomView } from "../../net/rooms.ts";
import { address, navigate, path } from "../../router.tsx";
import { roomPath } from "../../routes.ts";

export type Closed = "unknown" | "freed" | "gone";

/** Why the player is not at the table, once that is known. */
export interface NotSeated {
  invitation?: Invitation;
  closed?: Closed;
  problem?: string;
}

/** Follows a room for as long as its page is shown, and returns to it after every reconnection. */
export function useRoom(code: string): NotSeated & { sit(): Promise<void> } {
  const [notSeated, setNotSeated] = useState<NotSeated>({});

  // A space or a bracket that was copied with the link reaches here escaped.
  const typed = code.replace(/%[0-9a-f]{2}/gi, "");

  function shutOut(reason: NotSeated) {
    forgetRoom(code);
    setNotSeated(reason);
  }

  const stillHere = () => path.peek().toLowerCase().startsWith(roomPath(code.toLowerCase()));

  /** A link that was retyped in capitals, or with a full stop after it, goes on under the room's own code. */
  function respell(room: string) {
    if (stillHere() && room !== code) navigate(roomPath(room) + address().search, { replace: true });
  }

  async function enter(): Promise<void> {
    try {
      const invitation = roomView(code).peek() ? null : (await request("peek", { room: typed })).invitation;
      if (!stillHere()) return;
      if (invitation) setNotSeated({ invitation });
      respell(invitation?.room ?? await joinRoom(typed));
    } catch (error) {
      const refusal = error as RequestError;
      if (refusal.code === "no_room" && roomView(code).peek()) {
        // The seat went while the connection was down, and may be free.
        shutOut({});
        return enter();
      }
      shutOut(["no_room", "bad_request"].includes(refusal.code) ? { closed: "unknown" } : { problem: refusal.message });
    }
  }

  async function sit() {
    try {
      await joinRoom(code, { sit: true });
    } catch (error) {
      if ((error as RequestError).code !== "no_room") throw error;
      shutOut({ closed: "unknown" });
    }
  }

  useEffect(() => {
    const stopEntering = whenOnline(enter);
    const stopListening = onPush("closed", ({ room, reason }) => room === code && shutOut({ closed: reason }));
    return () => {
      stopEntering();
      stopListening();
      if (roomView(code).peek() && status.peek() === "online") request("leave", { room: code }).catch(() => {});
      forgetRoom(code);
    };
  }, [code]);

  return { ...notSeated, sit };
}
