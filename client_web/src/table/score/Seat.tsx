import type { ComponentChildren } from "preact";
import { text } from "#text/table.ts";
import type { View } from "../../net/messages.ts";
import { nameAt } from "../../ui/Sentence.tsx";

interface Props {
  view: View;
  seat: number;
  /** Shown where the hand is known. */
  deadwood?: number;
  children?: ComponentChildren;
}

/** A player's name tag. */
export function Seat({ view, seat, deadwood, children }: Props) {
  const player = view.players[seat];
  const mine = seat === view.seat;
  const present = player?.connected;
  const status = !mine && !player?.bot && (deadwood === undefined || !present);
  return (
    <div class={mine ? "seat me" : "seat them"} data-to-play={view.turn === seat || undefined}>
      <div class="seat-who">
        <div class="seat-name">
          <bdi>{nameAt(view, seat)}</bdi>
          {player?.bot && <span class="tag">{text.seat.bot}</span>}
          {player?.rating && (
            <small>
              <span class="sr-only">{text.seat.ratingLabel}</span>{" "}
              {text.seat.rating(player.rating.value, player.rating.provisional)}
            </small>
          )}
        </div>
        <div class="seat-state">
          {deadwood !== undefined && (
            <span>
              {text.seat.deadwood} <b class="seat-deadwood">{deadwood}</b>
            </span>
          )}
          {status && (
            <span class={present ? "seat-here" : "seat-away"}>{present ? text.seat.connected : text.seat.away}</span>
          )}
          {view.turn === seat && <span class="sr-only">{text.seat.toPlay}</span>}
        </div>
      </div>
      {children}
      <div class="seat-score">
        <small>{text.seat.score}</small> <b>{view.scores[seat]}</b>
      </div>
    </div>
  );
}
