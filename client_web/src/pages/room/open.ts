import { request } from "../../net/connection.ts";
import type { Requests } from "../../net/messages.ts";
import { navigate } from "../../router.tsx";
import { roomPath } from "../../routes.ts";

/** Makes a room and goes to it. */
export async function openRoom(options: Requests["create"], { guided = false, replace = false } = {}): Promise<void> {
  const { view } = await request("create", options);
  navigate(roomPath(view.room) + (guided ? "?guide" : ""), { replace });
}
