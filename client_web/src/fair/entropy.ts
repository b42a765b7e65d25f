import type { View } from "../net/messages.ts";
import { sendMove } from "../net/rooms.ts";

/** Asks for the next deal, adding this page's own randomness to the shuffle. */
export function sendReady(view: View): Promise<void> {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const entropy = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return sendMove(view, { kind: "ready", entropy });
}
