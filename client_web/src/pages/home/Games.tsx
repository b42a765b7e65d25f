import { useEffect, useState } from "preact/hooks";
import { text } from "#text/home.ts";
import { text as presets } from "#text/presets.ts";
import { request } from "../../net/connection.ts";
import type { RoomSummary } from "../../net/messages.ts";
import { stored } from "../../prefs.ts";
import { roomPath } from "../../routes.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Opponent } from "../../ui/Opponent.tsx";
import { DAY, fromNow } from "../../ui/time.ts";

const SHOWN_AT_FIRST = 3;
const REFRESH_SECONDS = 15;
/** A game that will be removed within this many seconds says so. */
const SOON = 14 * DAY;

/** Lets the list take its space before it loads, so that no button moves from under a finger. */
export const lastCount = stored("game-count", 0);

function standing(game: RoomSummary): string {
  if (!game.opponent) return text.notTaken;
  if (game.your_turn) return text.yourTurn;
  return game.phase === "game_over" ? text.finished : text.theirTurn;
}

function Game({ game }: { game: RoomSummary }) {
  const now = Date.now() / 1000;
  const details = game.expires_at - now < SOON && !game.policy.strangers ? [text.endsSoon(fromNow(game.expires_at))] : [
    text.score(game.scores[game.seat], game.scores[1 - game.seat]),
    presets.preset(game.preset),
    fromNow(Math.min(game.moved_at, now)),
  ];
  return (
    <a class={game.your_turn ? "game-link your-turn" : "game-link"} href={roomPath(game.room)}>
      <b>{game.opponent ? <Opponent player={game.opponent} /> : text.invitation}</b>
      <span class="tag">{standing(game)}</span>
      <small>{details.join(" · ")}</small>
    </a>
  );
}

export function Games() {
  const games = useLoaded(() => request("rooms", {}), [], REFRESH_SECONDS).data?.rooms;
  const [all, setAll] = useState(false);
  useEffect(() => {
    if (games) lastCount.value = games.length;
  }, [games]);
  const count = games?.length ?? lastCount.value;
  if (!count) return null;
  const shown = all ? count : Math.min(count, SHOWN_AT_FIRST);
  return (
    <section class="panel home-games">
      <div>
        <h2>{text.games}</h2>
        {shown < count && (
          <button type="button" class="text-button" onClick={() => setAll(true)}>{text.showAll(count)}</button>
        )}
      </div>
      <ul>
        {Array.from(
          { length: shown },
          (_, index) => <li key={games?.[index].room ?? index}>{games && <Game game={games[index]} />}</li>,
        )}
      </ul>
    </section>
  );
}
