import { useEffect, useState } from "preact/hooks";
import { text } from "#text/hosting.ts";
import { games, notices } from "../../away/activity.ts";
import { request, whenOnline } from "../../net/connection.ts";
import type { View } from "../../net/messages.ts";
import { forgetRoom } from "../../net/rooms.ts";
import { navigate, setQuery } from "../../router.tsx";
import { opponentName } from "../../table/players.ts";
import { WaysOut } from "../../table/room/BetweenHands.tsx";
import { Countdown } from "../../table/room/Clock.tsx";
import { playSound } from "../../table/room/sounds.ts";
import { hidden, useCallingIcon } from "../../ui/attention.ts";
import { LoadingPage, Notice } from "../../ui/Page.tsx";
import { Unseating } from "./Unseating.tsx";
import "./room.css";

const goToTable = () => setQuery("found", null);

/** The room's view, without staying: whoever is at the table when the wait ends is dealt in, and their clock runs. */
async function glance(room: string): Promise<View> {
  const [{ view }] = await Promise.all([request("join", { room, sit: false }), request("leave", { room })]);
  forgetRoom(room);
  return view;
}

const awaitsPlayer = (view: View) => view.policy.strangers && view.phase === "waiting" && !view.ready[view.seat];

/** Tells a player who was doing something else that the lobby has paired them. If they do not come, the game is void. */
export function Found({ code }: { code: string }) {
  const [view, setView] = useState<View>();
  useEffect(() => {
    let shown = true;
    const stop = whenOnline(async () => {
      const seen = await glance(code).catch(() => null);
      if (shown) seen && awaitsPlayer(seen) ? setView(seen) : goToTable();
    });
    playSound("turn");
    return () => {
      shown = false;
      stop();
    };
  }, []);
  const missed = notices.value.some(({ room }) => room === code);
  const begunElsewhere = games.value?.some(({ room, phase }) => room === code && phase !== "waiting");
  useEffect(() => {
    if (missed) navigate("/", { replace: true });
    else if (begunElsewhere) goToTable();
  }, [missed, begunElsewhere]);
  useCallingIcon(hidden.value);
  if (!view) return <LoadingPage />;

  const terms = view.rated ? text.found.rated : text.found.casual;
  return (
    <Notice title={text.found.title}>
      <p>{terms(opponentName(view))}</p>
      <p>
        <Countdown view={view} words={text.found.within} />
      </p>
      <button type="button" class="button primary large" onClick={goToTable}>{text.found.start}</button>
      <div class="button-row">
        <WaysOut view={view} />
      </div>
      <Unseating view={view} />
    </Notice>
  );
}
