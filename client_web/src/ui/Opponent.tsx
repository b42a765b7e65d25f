import { text } from "#text/home.ts";
import type { OpponentView } from "../net/messages.ts";
import { Name } from "./controls.tsx";

/** An opponent's name. A bot is always labelled as one. */
export function Opponent({ player }: { player: OpponentView }) {
  return (
    <>
      <Name>{player.name || text.gone}</Name> {player.bot && <span class="tag">{text.bot}</span>}
    </>
  );
}
