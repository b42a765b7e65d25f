// The player's place in the queue. It outlasts the queue's page, so that they can play a bot while they wait.
import { signal } from "@preact/signals";
import { me, onPush, request, type RequestError, status } from "../../net/connection.ts";
import type { Pool, TicketView } from "../../net/messages.ts";
import { roomView } from "../../net/rooms.ts";
import { STORAGE_PREFIX } from "../../prefs.ts";
import { navigate, path, shown } from "../../router.tsx";
import { queuePath, roomPath } from "../../routes.ts";

const KEY = STORAGE_PREFIX + "queue";

/** `since` is when the wait began, in seconds by this device's clock. */
export const ticket = signal<(TicketView & { since: number }) | null>(null);
export const refused = signal<RequestError | null>(null);
/** When a leaver's wait is over and the search starts by itself, by the same clock. */
export const startsAt = signal<number | null>(null);
/** This search follows a game to which the opponent did not come. */
export const stoodUp = signal(false);

/** The pool that this tab asked for. A ticket dies with its connection, so a reload has to ask again. */
let wanted: Pool | null = null;
/** The player who asked. It is empty until the server has said who that is. */
let asker = "";
let unanswered = 0;
let wait: ReturnType<typeof setTimeout>;

const onQueuePage = () => shown.peek()[0] === "queue";

function want(pool: Pool | null): void {
  if (wanted && pool !== wanted) stoodUp.value = false;
  wanted = pool;
  asker = (pool && me.peek()?.id) || "";
  clearTimeout(wait);
  startsAt.value = null;
  try {
    sessionStorage.setItem(KEY, pool ? `${pool} ${asker}` : "");
  } catch {
    // Storage is blocked, so the search lasts until the page is reloaded.
  }
}

function hold(held: TicketView | null): void {
  ticket.value = held && { ...held, since: (Date.now() - held.waited_ms) / 1000 };
}

function forget(): void {
  want(null);
  hold(null);
}

/** Someone who was not watching the search is first told what has been found. */
function goTo(room: string): void {
  forget();
  const replace = onQueuePage();
  const table = roomPath(room);
  if (path.peek() !== table) navigate(replace && !document.hidden ? table : table + "?found", { replace });
}

export async function joinQueue(pool: Pool): Promise<void> {
  want(pool);
  refused.value = null;
  unanswered++;
  try {
    const reply = await request("queue", { pool, until_closed: true });
    // A pairing or a change of mind may have overtaken the reply.
    if (wanted === pool) hold(reply.ticket);
  } catch (error) {
    if (wanted !== pool) return;
    const refusal = error as RequestError;
    forget();
    if (refusal.code !== "rate_limited") return void (refused.value = refusal);
    want(pool);
    startsAt.value = Date.now() / 1000 + refusal.retryAfter;
    wait = setTimeout(() => joinQueue(pool), refusal.retryAfter * 1000);
  } finally {
    unanswered--;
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
    const [pool, player = ""] = (sessionStorage.getItem(KEY) ?? "").split(" ");
    [wanted, asker] = [pool as Pool || null, player];
  } catch {
    // Storage is blocked.
  }
  status.subscribe((now) => {
    const anotherPlayer = now === "online" && asker && asker !== me.peek()?.id;
    if (now === "signed_out" || anotherPlayer) {
      forget();
      if (onQueuePage()) navigate("/", { replace: true });
    } else if (now === "online") wanted ? joinQueue(wanted) : hold(null);
  });

  onPush("matched", ({ room }) => {
    // This also comes after every hello during a lobby game, and must not pull each tab from its page.
    if (wanted || onQueuePage() || (ticket.peek() && !document.hidden)) goTo(room);
    else hold(null);
  });

  onPush("ticket", ({ ticket: changed }) => {
    hold(changed);
    const [route, room] = shown.peek();
    const view = route === "room" ? roomView(room).peek() : null;
    const noShow = view?.policy.voids_no_show && !view.hand_number && !view.players[1 - view.seat]?.connected;
    if (changed && noShow) {
      stoodUp.value = true;
      navigate(queuePath(changed.pool), { replace: true });
    } else if (wanted && !unanswered) { // or this may be the end of the ticket that a lost connection held
      want(changed?.pool ?? null);
      if (!changed && onQueuePage()) navigate("/", { replace: true });
    }
  });
}
