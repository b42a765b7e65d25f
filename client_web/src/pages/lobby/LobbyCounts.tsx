import { text } from "#text/home.ts";
import { request } from "../../net/connection.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { ticket } from "./queue.ts";

const REFRESH_SECONDS = 10;

export function LobbyCounts() {
  const lobby = useLoaded(() => request("lobby", {}), [ticket.value?.pool], REFRESH_SECONDS).data?.lobby;
  const waiting = Object.values(lobby?.waiting ?? {}).reduce((sum, count) => sum + count, 0);
  return <p class="lobby-counts">{lobby && text.counts(lobby.online, waiting, lobby.playing)}</p>;
}
