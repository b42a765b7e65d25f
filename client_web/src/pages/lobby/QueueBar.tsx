import { text } from "#text/site.ts";
import { leaveQueue, ticket } from "./queue.ts";
import "./lobby.css";

/** Shows on every other page that the search goes on. */
export function QueueBar() {
  if (!ticket.value) return null;
  return (
    <aside class="queue-bar" aria-label={text.looking}>
      <span class="spinner" />
      {text.looking}
      <button type="button" class="text-button" onClick={() => leaveQueue().catch(() => {})}>{text.stopLooking}</button>
    </aside>
  );
}
