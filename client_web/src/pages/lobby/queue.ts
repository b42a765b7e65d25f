// The player's place in the queue. It outlasts the queue's page, so that they can play a bot while they wait.
import { signal } from "@preact/signals";
import { onPush, request, type RequestError, whenOnline } from "../../net/connection.ts";
import type { Pool, TicketView } from "../../net/messages.ts";
import { roomView } from "../../net/rooms.ts";
import { STORAGE_PREFIX } from "../../prefs.ts";
import { navigate, path, shown } from "../../router.tsx";
import { queuePath, roomPath } from "../../routes.ts";

const KEY = STORAGE_PREFIX + "queue";

/** `since` is when the wait began, in seconds by this device's clock. */
export const ticket = signal<(TicketView & { since: number }) | null>(null);
export const refused = signal<RequestError | null>(null);

/** The pool that this tab asked for. A ticket dies with its last connection, so a reload has to ask again. */
let wanted: Pool | null = null;

const onQueuePage = () => shown.peek()[0] === "queue";

function want(pool: Pool | null): void {
  wanted = pool;
  try {
    sessionStorage.setItem(KEY, pool ?? "");
  } catch {
    // Storage is blocked, so the search lasts until the page is reloaded.
  }
}

function hold(held: TicketView | null): void {
  ticket.value = held && { ...held, since: (Date.now() - held.waited_ms) / 1000 };
}

function goTo(room: string): void {
  want(null);
  hold(null);
  if (path.peek() !== roomPath(room)) navigate(roomPath(room), { replace: onQueuePage() });
}

export async function joinQueue(pool: Pool): Promise<void> {
  want(pool);
  refused.value = null;
  try {
    const reply = await request("queue", { pool });
    // A pairing or a change of mind may have overtaken the reply.
    if (wanted === pool) hold(reply.ticket);
  } catch (error) {
    want(null);
    hold(null);
    refused.value = error as RequestError;
  }
}

/** Resolves with false if the player was paired first, and has been taken to the game. */
export async function leaveQueue(): Promise<boolean> {
  want(null);
  const { room } = await request("unqueue", {});
  hold(null);
  if (room) goTo(room);
  return !room;
}

export function followQueue(): void {
  try {
    wanted = sessionStorage.getItem(KEY) as Pool || null;
  } catch {
    // Storage is blocked.
  }
  whenOnline(() => wanted ? joinQueue(wanted) : hold(null));

  onPush("matched", ({ room }) => {
    // This also comes after every hello during a lobby game, and must not pull each tab from its page.
    if (wanted || onQueuePage() || (ticket.peek() && !document.hidden)) goTo(room);
    else hold(null);
  });

  onPush("ticket", ({ ticket: changed }) => {
    hold(changed);
    const [route, room] = shown.peek();
    const view = route === "room" ? roomView(room).peek() : null;
    if (changed && view?.policy.voids_no_show && typeof view.result?.winner !== "number") {
      navigate(`${queuePath()}?pool=${changed.pool}&no-show`, { replace: true });
    } else if (wanted) {
      want(changed?.pool ?? null);
      if (!changed && onQueuePage()) navigate("/", { replace: true });
    }
  });
}
