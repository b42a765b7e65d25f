import type { ComponentChildren } from "preact";
import { text } from "#text/table.ts";
import { nameOf, type Player } from "../players.ts";

interface Props {
  player: Player;
  mine: boolean;
  toPlay: boolean;
  score?: number;
  /** Shown where the hand is known. */
  deadwood?: number;
  children?: ComponentChildren;
}

/** A player's name tag. */
export function Seat({ player, mine, toPlay, score, deadwood, children }: Props) {
  const present = player?.connected;
  const status = !mine && present !== undefined && !player?.bot && (deadwood === undefined || !present);
  return (
    <div class={mine ? "seat me" : "seat them"} data-to-play={toPlay || undefined}>
      <div class="seat-who">
        <div class="seat-name">
          <bdi>{nameOf(player)}</bdi>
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
          {toPlay && <span class="sr-only">{text.seat.toPlay}</span>}
        </div>
      </div>
      {children}
      {score !== undefined && (
        <div class="seat-score">
          <small>{text.seat.score}</small> <b>{score}</b>
        </div>
      )}
    </div>
  );
}
