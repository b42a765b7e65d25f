import { useEffect } from "preact/hooks";
import { text } from "#text/hosting.ts";
import type { View } from "../../net/messages.ts";
import { setQuery } from "../../router.tsx";
import { opponentName } from "../../table/players.ts";
import { WaysOut } from "../../table/room/BetweenHands.tsx";
import { DealCountdown } from "../../table/room/Clock.tsx";
import { playSound } from "../../table/room/sounds.ts";
import { hidden, useCallingIcon } from "../../ui/attention.ts";
import { Notice } from "../../ui/Page.tsx";
import { Unseating } from "./Unseating.tsx";
import "./room.css";

/** Tells a player who was doing something else that the lobby has paired them, before any card is dealt. */
export function Found({ view }: { view: View }) {
  const terms = view.rated ? text.found.rated : text.found.casual;
  useEffect(() => playSound("turn"), []);
  useCallingIcon(hidden.value);
  return (
    <Notice title={text.found.title}>
      <p>{terms(opponentName(view))}</p>
      <p>
        <DealCountdown view={view} />
      </p>
      <button type="button" class="button primary large" onClick={() => setQuery("found", null)}>
        {text.found.start}
      </button>
      <div class="button-row">
        <WaysOut view={view} />
      </div>
      <Unseating view={view} />
    </Notice>
  );
}
