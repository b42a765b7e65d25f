import { type Signal, signal } from "@preact/signals";
import { onPush, request, RequestError } from "./connection.ts";
import type { Move, View } from "./messages.ts";

const views = new Map<string, Signal<View | null>>();

/** The latest view of a room, or null before the first arrives. */
export function roomView(room: string): Signal<View | null> {
  if (!views.has(room)) views.set(room, signal(null));
  return views.get(room)!;
}

onPush("view", ({ view }) => roomView(view.room).value = view);

/** Plays a move in answer to `view`. It is sent again after a lost connection, and can never apply twice. */
export async function sendMove(view: View, move: Move): Promise<void> {
  try {
    await request("move", { room: view.room, version: view.version, move });
  } catch (error) {
    // An earlier copy got through, and the refusal has brought the view that shows it.
    if (!(error instanceof RequestError && error.code === "stale" && error.resent)) throw error;
  }
}
