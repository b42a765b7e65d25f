import { type Signal, signal } from "@preact/signals";
import { onPush, request, RequestError } from "./connection.ts";
import type { ChatLine, Move, MoveReply, View } from "./messages.ts";

const rooms = new Map<string, { view: Signal<View | null>; chat: Signal<ChatLine[]> }>();
const arrivals = new WeakMap<View, number>();

function known(room: string) {
  if (!rooms.has(room)) rooms.set(room, { view: signal(null), chat: signal([]) });
  return rooms.get(room)!;
}

/** The latest view of a room, or null before the first arrives. */
export function roomView(room: string): Signal<View | null> {
  return known(room).view;
}

/** What has been said in a room, the oldest first. */
export function roomChat(room: string): Signal<ChatLine[]> {
  return known(room).chat;
}

/** When a view arrived, by `performance.now()`. Its clocks count from then. */
export function receivedAt(view: View): number {
  return arrivals.get(view) ?? performance.now();
}

function hear(room: string, lines: ChatLine[]): void {
  const chat = roomChat(room);
  const byNumber = new Map([...chat.peek(), ...lines].map((line) => [line.number, line]));
  chat.value = [...byNumber.values()].sort((a, b) => a.number - b.number);
}

onPush("view", ({ view }) => {
  arrivals.set(view, performance.now());
  roomView(view.room).value = view;
});
onPush("chat", ({ room, lines }) => hear(room, lines));

/** Returns to one's own seat, or with `sit` takes a free one. Resolves with the room's code as the server writes it. */
export async function joinRoom(room: string, { sit = false } = {}): Promise<string> {
  const { view, chat } = await request("join", { room, sit });
  hear(view.room, chat);
  return view.room;
}

/** Drops what is known of a room. */
export function forgetRoom(room: string): void {
  roomView(room).value = null;
  roomChat(room).value = [];
}

/** Plays a move in answer to `view`. It is sent again after a lost connection, and can never apply twice. */
export async function sendMove(view: View, move: Move): Promise<MoveReply | undefined> {
  try {
    return await request("move", { room: view.room, version: view.version, move });
  } catch (error) {
    // An earlier copy got through, and the refusal has brought the view that shows it.
    if (!(error instanceof RequestError && error.code === "stale" && error.resent)) throw error;
  }
}
